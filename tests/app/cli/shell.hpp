// Running commands as a user would, and a scene to run them on.
#pragma once

#include <sys/wait.h>

#include <iterator>

#include "app/cli/capture_command.hpp"
#include "tests/support/scratch_folder.hpp"

namespace woodward::test {

inline std::string contentsOf(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

struct Outcome {
    int status = 0;
    std::string out;
    std::string error;
};

inline Outcome runShell(const std::filesystem::path& folder, const std::string& command) {
    const ScratchFolder logs;
    const int status =
        std::system(("cd " + shellQuoted(folder.string()) + " && (" + command + ") >" +
                     shellQuoted((logs / "out").string()) + " 2>" + shellQuoted((logs / "error").string()))
                        .c_str());
    return {WEXITSTATUS(status), contentsOf(logs / "out"), contentsOf(logs / "error")};
}

/// A triangle at z = 0 that slides 1 m along x in 2 s, seen from 4 m by the camera "front".
/// It uses an extension that no one has, and so loads with one warning.
inline std::string writeTriangleScene(const ScratchFolder& folder) {
    constexpr std::array<float, 17> numbers{-1, -1, 0, 1, -1, 0, 0, 1, 0, 0, 2, 0, 0, 0, 1, 0, 0};
    folder.write("triangle.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)});
    return folder.write("triangle.gltf", R"({
        "asset": {"version": "2.0"}, "extensionsUsed": ["ACME_sparkle"], "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "sail", "mesh": 0}, {"camera": 0, "translation": [0, 0, 4]}],
        "cameras": [{"name": "front", "type": "perspective", "perspective": {"yfov": 0.8, "znear": 0.1}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"name": "slide", "samplers": [{"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 68}], "buffers": [{"uri": "triangle.bin", "byteLength": 68}]})");
}

}  // namespace woodward::test
