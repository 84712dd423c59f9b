#include "scenes/image/render_pass.hpp"

#include <map>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace woodward;

namespace {

using Channels = std::map<std::string, float>;

std::string bytesOf(auto... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

/// An uncompressed EXR of one pixel.
std::string exrOf(const Channels& channels) {
    const auto attribute = [](const std::string& name, const std::string& type, const std::string& value) {
        return name + '\0' + type + '\0' + bytesOf(int(value.size())) + value;
    };
    std::string list;
    std::string pixel;
    for (const auto& [name, value] : channels) {
        list += name + '\0' + bytesOf(2, 0, 1, 1);  // Floats, with none left out.
        pixel += bytesOf(value);
    }
    const std::string header =
        "v/1\x01" + bytesOf(2) + attribute("channels", "chlist", list + '\0') +
        attribute("compression", "compression", {'\0'}) + attribute("dataWindow", "box2i", bytesOf(0, 0, 0, 0)) +
        attribute("displayWindow", "box2i", bytesOf(0, 0, 0, 0)) + attribute("lineOrder", "lineOrder", {'\0'}) +
        attribute("pixelAspectRatio", "float", bytesOf(1.0f)) +
        attribute("screenWindowCenter", "v2f", bytesOf(0.0f, 0.0f)) +
        attribute("screenWindowWidth", "float", bytesOf(1.0f)) + '\0';
    return header + bytesOf(header.size() + 8, 0, int(pixel.size())) + pixel;
}

std::vector<float> read(FloatImage (*reader)(const std::filesystem::path&), const Channels& channels) {
    return reader(test::ScratchFolder().write("pass.exr", exrOf(channels))).values;
}

}  // namespace

TEST_CASE("Passes are picked from a multilayer EXR") {
    Channels channels{{"Main.Combined.R", 1}, {"Main.Combined.G", 2}, {"Main.Combined.B", 3}, {"Main.Combined.A", 0.5f},
                      {"Main.Depth.Z", 7},    {"Main.Normal.Z", 1},   {"Main.Vector.X", -8},  {"Main.Vector.Y", -4},
                      {"Main.Vector.Z", 9},   {"Main.Vector.W", 9}};
    CHECK(read(readColorPass, channels) == std::vector<float>{1, 2, 3, 0.5f});
    CHECK(read(readDepthPass, channels) == std::vector<float>{7});
    CHECK(read(readVelocityPass, channels) == std::vector<float>{8, -4});  // Right and up.

    channels.insert({{"Composite.Combined.R", 4}, {"Composite.Combined.G", 5}, {"Composite.Combined.B", 6}});
    CHECK(read(readColorPass, channels) == std::vector<float>{4, 5, 6, 1});
    channels["Other.Depth.Z"] = 1;
    CHECK_THROWS_WITH(read(readDepthPass, channels), ContainsSubstring("Main.Depth.Z, Other.Depth.Z"));
    CHECK_THROWS_WITH(read(readVelocityPass, {{"Main.Depth.Z", 1}}), ContainsSubstring("no Vector pass"));
}

TEST_CASE("Depth is read from any of its spellings, and a far background is nothing") {
    CHECK(read(readDepthPass, {{"R", 1}, {"G", 2}, {"B", 3}, {"Z", 7}}) == std::vector<float>{7});
    CHECK(read(readDepthPass, {{"R", 7}, {"G", 7}, {"B", 7}}) == std::vector<float>{7});
    for (const float far : {1e10f, 65504.0f, INFINITY, NAN})
        CHECK(read(readDepthPass, {{"Depth.V", far}}).front() == 0);
    CHECK_THROWS_WITH(read(readDepthPass, {{"R", 1}, {"G", 2}, {"B", 3}}), ContainsSubstring("not depth"));
    CHECK_THROWS_WITH(read(readDepthPass, {{"Y", -2}}), ContainsSubstring("in front of the camera"));
}

TEST_CASE("Two channels of velocity are this renderer's, and three are Blender's") {
    CHECK(read(readVelocityPass, {{"R", 8}, {"G", -4}}) == std::vector<float>{8, -4});
    CHECK(read(readVelocityPass, {{"R", -8}, {"G", -4}, {"B", -8}}) == std::vector<float>{8, -4});
}

TEST_CASE("Colour that is no light is dropped") {
    CHECK(read(readColorPass, {{"R", NAN}, {"G", -1}, {"B", 2}, {"A", 3}}) == std::vector<float>{0, 0, 2, 1});
}
