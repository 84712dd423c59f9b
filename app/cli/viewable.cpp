#include "app/cli/viewable.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "scenes/image/appearance.hpp"

namespace woodward {
namespace {

/// One channel is grey, and a missing one is 0.
glm::vec3 texelAt(const FloatImage& texture, int x, int y) {
    glm::vec3 texel(texture.channels == 1 ? texture.at(x, y) : 0);
    for (int c = 0; c < std::min(texture.channels, 3); ++c) texel[c] = texture.at(x, y, c);
    return glm::all(glm::lessThan(glm::abs(texel), glm::vec3(INFINITY))) ? texel : glm::vec3(0);
}

struct Extremes {
    float leastPositive = std::numeric_limits<float>::max();
    float largestMagnitude = 0;
};

Extremes extremesOf(const FloatImage& texture) {
    Extremes extremes;
    for (const float value : texture.values) {
        if (!std::isfinite(value)) continue;
        if (value > 0) extremes.leastPositive = std::min(extremes.leastPositive, value);
        extremes.largestMagnitude = std::max(extremes.largestMagnitude, std::abs(value));
    }
    return extremes;
}

/// Nearest is white and farthest dark grey, evenly in the logarithm of depth. Nothing is black.
float depthShade(float depth, const Extremes& extremes) {
    if (depth <= 0) return 0;
    const float span = std::max(std::log(extremes.largestMagnitude / extremes.leastPositive), 1e-3f);
    return 1 - 0.85f * std::log(depth / extremes.leastPositive) / span;
}

std::function<glm::vec3(glm::vec3)> mappingOf(std::string_view name, const Extremes& extremes) {
    const float scale = 1 / std::max(extremes.largestMagnitude, 1.0f);
    if (name == "depth") return [=](glm::vec3 texel) { return glm::vec3(depthShade(texel.x, extremes)); };
    if (name == "id") return [](glm::vec3 texel) { return idColor(texel.x); };
    if (name == "normal" || name == "velocity") return [=](glm::vec3 texel) { return 0.5f + 0.5f * scale * texel; };
    return [=](glm::vec3 texel) { return glm::convertLinearToSRGB(scale * texel); };
}

}  // namespace

ByteImage viewable(std::string_view name, const FloatImage& texture) {
    const auto mapping = mappingOf(name, extremesOf(texture));
    ByteImage picture(texture.width, texture.height);
    for (int y = 0; y < texture.height; ++y) {
        for (int x = 0; x < texture.width; ++x) {
            const glm::vec4 color(glm::clamp(mapping(texelAt(texture, x, y)), 0.0f, 1.0f), 1);
            for (int c = 0; c < 4; ++c) picture.at(x, y, c) = uint8_t(std::lround(255 * color[c]));
        }
    }
    return picture;
}

}  // namespace woodward
