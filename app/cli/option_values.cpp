#include "app/cli/option_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "scenes/error.hpp"

namespace woodward {
namespace {

constexpr double maxCoordinate = 1e15;
constexpr double maxBackgroundRadiance = 1e6;

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return parts;
}

glm::dvec3 parseTriple(std::string_view option, std::string_view form, std::string_view text, double min, double max) {
    const auto parts = split(text, ",");
    if (parts.size() != 3) throw InputError("{} takes {}, not '{}'", option, form, text);
    glm::dvec3 triple;
    for (int i = 0; i < 3; ++i) triple[i] = parseNumber(fmt::format("each part of {}", option), parts[i], min, max);
    return triple;
}

}  // namespace

glm::ivec2 parseSize(std::string_view text) {
    const auto parts = split(text, "xX");
    if (parts.size() != 2) throw InputError("--size takes WIDTHxHEIGHT, such as 1920x1080, not '{}'", text);
    const glm::ivec2 size{parseInteger("the width of --size", parts[0], 1, maxPictureSide),
                          parseInteger("the height of --size", parts[1], 1, maxPictureSide)};
    if (int64_t(size.x) * size.y > maxPicturePixels) {
        throw InputError("--size {} is past the limit of {} pixels", text, maxPicturePixels);
    }
    return size;
}

glm::dvec3 parsePoint(std::string_view option, std::string_view text) {
    return parseTriple(option, "X,Y,Z", text, -maxCoordinate, maxCoordinate);
}

Background parseBackground(std::string_view text) {
    if (text == "env") return std::nullopt;
    if (text == "transparent") return glm::vec4(0);
    return glm::vec4(parseTriple("--background", "env, transparent or R,G,B", text, 0, maxBackgroundRadiance), 1);
}

Shard parseShard(std::string_view text) {
    const auto parts = split(text, "/");
    if (parts.size() != 2) throw InputError("--shard takes I/N, such as 1/4, not '{}'", text);
    const int count = parseInteger("the N of --shard", parts[1], 1, 1'000'000);
    return {parseInteger("the I of --shard", parts[0], 1, count) - 1, count};
}

std::string parseEnvironment(const std::string& text) {
    std::error_code unreachable;
    if (std::ranges::count(environmentNames, text) > 0 || std::filesystem::exists(text, unreachable)) return text;
    throw InputError("--env takes {} or a .hdr or .exr file; there is no file '{}'", fmt::join(environmentNames, ", "),
                     text);
}

}  // namespace woodward
