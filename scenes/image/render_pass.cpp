#include "scenes/image/render_pass.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "scenes/image/decode.hpp"
#include "scenes/import/context.hpp"
#include "scenes/import/files.hpp"

namespace woodward {
namespace {

/// One way that a pass is named in an EXR: the end of its layer's name, and a letter for each channel.
struct Spelling {
    std::string_view layer;
    std::string_view letters;
};

/// The channels that a spelling finds, up to the first that is missing.
std::vector<std::string> channelsOf(const std::vector<std::string>& names, const Spelling& spelling) {
    const std::string ending = fmt::format("{}{}", spelling.layer, spelling.letters.front());
    std::vector<std::string> firsts;
    std::ranges::copy_if(names, std::back_inserter(firsts), [&](const std::string& name) {
        return name == ending || (!spelling.layer.empty() && name.ends_with("." + ending));
    });
    if (firsts.size() > 1) throw InputError("it has several view layers ({}); save one alone", fmt::join(firsts, ", "));

    std::vector<std::string> channels;
    for (const char letter : firsts.empty() ? "" : spelling.letters) {
        firsts.front().back() = letter;
        if (std::ranges::count(names, firsts.front()) == 0) break;
        channels.push_back(firsts.front());
    }
    return channels;
}

FloatImage readPass(const std::filesystem::path& file, std::string_view pass,
                    std::initializer_list<Spelling> spellings) {
    const Bytes bytes = readFile(file);
    if (!encodesFloats(bytes.view)) throw InputError("{} must be linear floats, in an .exr or .npy file", pass);
    const std::vector<std::string> names = exrChannelNames(bytes.view);
    for (const Spelling& spelling : spellings) {
        if (const auto channels = channelsOf(names, spelling); !channels.empty())
            return decodeExrChannels(bytes.view, channels);
    }
    if (std::ranges::any_of(names, [](const std::string& name) { return name.find('.') != std::string::npos; })) {
        throw InputError("none of its layers is {}: it has no {} pass", pass,
                         spellings.begin()->layer.substr(0, spellings.begin()->layer.find('.')));
    }
    return decodeFloats(bytes.view);
}

/// An image of the same size, whose every value is `valueOf(texel, channel)`.
FloatImage converted(const FloatImage& image, int channels, const auto& valueOf) {
    FloatImage result(image.width, image.height, channels);
    for (size_t i = 0; i < result.values.size(); ++i) {
        result.values[i] =
            valueOf(std::span(image.values).subspan(i / channels * image.channels, image.channels), i % channels);
    }
    return result;
}

constexpr float largestHalf = 65504;

float colorValue(std::span<const float> texel, size_t channel) {
    if (channel == 3) return texel.size() < 4 || std::isnan(texel[3]) ? 1 : std::clamp(texel[3], 0.0f, 1.0f);
    const float value = texel[std::min(channel, texel.size() - 1)];
    if (std::isinf(value)) return value > 0 ? largestHalf : 0;  // A sun that overflowed a half float.
    return value > 0 ? value : 0;
}

float depthValue(std::span<const float> texel, size_t /*channel*/) {
    const float depth = texel.front();
    if (!std::isfinite(depth)) return 0;
    if (texel.size() > 1 && texel[1] != depth) throw InputError("its channels differ, so it is not depth");
    if (depth < 0) throw InputError("it holds {}, but depth is a distance in front of the camera", depth);
    // Blender's background is at 10^10, or as near to that as a half float gets.
    return depth >= 1e9f || depth == largestHalf ? 0 : depth;
}

float velocityValue(std::span<const float> texel, size_t channel) {
    const float value = std::isfinite(texel[channel]) ? std::clamp(texel[channel], -largestHalf, largestHalf) : 0;
    return texel.size() > 2 && channel == 0 ? -value : value;
}

}  // namespace

FloatImage readColorPass(const std::filesystem::path& file) {
    return within(file.string(), [&] {
        const FloatImage image =
            readPass(file, "colour", {{"Composite.Combined.", "RGBA"}, {"Combined.", "RGBA"}, {"Image.", "RGBA"}});
        if (image.channels == 2) throw InputError("it has two channels, so it is not colour");
        return converted(image, 4, colorValue);
    });
}

FloatImage readDepthPass(const std::filesystem::path& file) {
    return within(file.string(), [&] {
        return converted(readPass(file, "depth", {{"Depth.", "Z"}, {"Depth.", "V"}, {"", "Z"}}), 1, depthValue);
    });
}

FloatImage readVelocityPass(const std::filesystem::path& file) {
    return within(file.string(), [&] {
        const FloatImage image = readPass(file, "velocity", {{"Vector.", "XYZ"}});
        if (image.channels < 2) throw InputError("it has one channel, so it is not velocity");
        return converted(image, 2, velocityValue);
    });
}

}  // namespace woodward
