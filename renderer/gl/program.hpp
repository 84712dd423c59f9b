#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "renderer/gl/objects.hpp"
#include "renderer/gl/shader_text.hpp"

namespace woodward::gl {

/// Shaders by their paths under shaders/, and the `#define` lines that specialise them.
struct ProgramSource {
    std::string_view compute;
    std::string_view vertex;
    std::string_view fragment;
    std::string defines;

    auto operator<=>(const ProgramSource&) const = default;
};

/// The line that defines a macro, or nothing if the value is 0.
std::string define(std::string_view name, int value);

struct LinkedProgram {
    Program program;
    glm::ivec3 groupSize{0};  ///< Of a compute shader.
};

/// Builds each program once, and keeps its binary on disk for later runs.
class ProgramLibrary {
public:
    /// `driver` tells apart binaries that are not interchangeable. An empty folder keeps nothing on disk.
    /// Every program gets `defines` beside its own.
    ProgramLibrary(std::string driver, std::filesystem::path cacheFolder, std::string defines = {});

    /// Starts to build a program, beside any others that were started.
    void prepare(const ProgramSource& source);
    /// Null until get() has returned it.
    [[nodiscard]] const LinkedProgram* find(const ProgramSource& source) const;
    /// Throws DeviceError, with file and line, if a shader does not compile.
    const LinkedProgram& get(const ProgramSource& source);

    /// Builds anew each program that the edits change, and returns how many. Null goes back to the embedded shaders.
    /// If one fails, this throws DeviceError with file and line, and changes nothing.
    int replaceShaders(std::shared_ptr<const ShaderEdits> edits);
    /// The errors of programs that were first needed after an edit which breaks them. They use the embedded shaders.
    [[nodiscard]] const std::map<ProgramSource, std::string>& fallenBack() const { return fallenBack_; }

    /// How many programs came from source rather than from disk.
    [[nodiscard]] int compiledCount() const { return compiledCount_; }

private:
    struct Started {
        Program program;
        std::filesystem::path file;  // Where its binary is to be kept, if anywhere.
    };

    std::string driver_;
    std::string defines_;
    std::filesystem::path cacheFolder_;
    std::map<ProgramSource, LinkedProgram> programs_;
    std::map<ProgramSource, Started> started_;
    int compiledCount_ = 0;
    std::span<const ShaderFile> files_ = embeddedShaders();
    std::shared_ptr<const ShaderEdits> edits_;  // Holds files_, unless they are the embedded ones.
    std::map<ProgramSource, std::string> fallenBack_;
};

}  // namespace woodward::gl
