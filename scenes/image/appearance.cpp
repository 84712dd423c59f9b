#include "scenes/image/appearance.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "scenes/parallel.hpp"

namespace woodward {
namespace {

template <class Value>
bool hasTransparency(const Raster<Value>& image, Value opaque) {
    for (size_t i = 3; image.channels == 4 && i < image.values.size(); i += 4) {
        if (image.values[i] != opaque) return true;
    }
    return false;
}

bool hasTransparency(const Picture& picture) {
    return picture.holdsFloats() ? hasTransparency(picture.floats(), 1.0f)
                                 : hasTransparency(picture.bytes(), uint8_t(255));
}

/// The magnitude that a tenth of the colour values exceed, not counting zeros.
float highLevelOf(const FloatImage& image) {
    std::vector<float> magnitudes;
    for (size_t i = 0; i < image.values.size(); ++i) {
        const bool alpha = image.channels == 4 && i % 4 == 3;
        if (!alpha && std::isnormal(image.values[i])) magnitudes.push_back(std::abs(image.values[i]));
    }
    if (magnitudes.empty()) return 1;
    const auto high = magnitudes.begin() + std::ssize(magnitudes) * 9 / 10;
    std::ranges::nth_element(magnitudes, high);
    return *high;
}

float linearFromByte(uint8_t byte) {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (int i = 0; i < 256; ++i) values[i] = glm::convertSRGBToLinear(glm::vec3(float(i) / 255)).x;
        return values;
    }();
    return table[byte];
}

void forEachPixel(const Picture& picture, const auto& work) {
    forEachRange(size_t(picture.width()) * picture.height(), 1 << 15, [&](size_t first, size_t end) {
        for (size_t pixel = first; pixel < end; ++pixel) work(pixel);
    });
}

}  // namespace

glm::vec3 idColor(float id) {
    if (id <= 0) return glm::vec3(0);
    return 0.2 + 0.8 * glm::fract(double(id) * glm::dvec3(0.8191725134, 0.6710436067, 0.5497004779));
}

Appearance::Appearance(const Picture& reference, const Picture& test)
    : translucent_(hasTransparency(reference) || hasTransparency(test)) {
    if (!reference.holdsFloats()) return;
    const auto anyValue = [&](const auto& holds) {
        return std::ranges::any_of(reference.floats().values, holds) ||
               std::ranges::any_of(test.floats().values, holds);
    };
    level_ = highLevelOf(reference.floats());
    if (reference.floats().channels == 2) {  // Ids, or velocities in pixels, which must not be magnified.
        level_ = std::max(level_, 1.0f);
        const bool counts = !anyValue([](float value) { return value < 0 || value != std::trunc(value); });
        meaning_ = counts ? Meaning::Ids : Meaning::Signed;
    } else if (anyValue([&](float value) { return value < -level_ / 4; })) {
        meaning_ = Meaning::Signed;
    }
}

glm::vec4 Appearance::premultiplied(const Picture& picture, size_t pixel) const {
    if (!picture.holdsFloats()) {
        const uint8_t* rgba = &picture.bytes().values[4 * pixel];
        return float(rgba[3]) / 255 *
               glm::vec4(linearFromByte(rgba[0]), linearFromByte(rgba[1]), linearFromByte(rgba[2]), 1);
    }
    const FloatImage& image = picture.floats();
    glm::vec4 value(0, 0, 0, 1);
    for (int c = 0; c < image.channels; ++c) {
        const float stored = image.values[pixel * image.channels + c];
        value[c] = std::isfinite(stored) ? stored : 0;
    }
    if (meaning_ == Meaning::Ids) return {glm::convertSRGBToLinear(idColor(value.x + 4099 * value.y)), 1};
    glm::vec3 color = image.channels == 1 ? glm::vec3(value.x) : glm::vec3(value);
    color /= glm::abs(color) + level_;
    if (meaning_ == Meaning::Signed) color = glm::convertSRGBToLinear(0.5f + 0.5f * color);
    return glm::clamp(glm::vec4(color, value.a), 0.0f, 1.0f);
}

FloatImage Appearance::over(float backdrop, const Picture& picture) const {
    FloatImage image(picture.width(), picture.height(), 3);
    forEachPixel(picture, [&](size_t pixel) {
        const glm::vec4 color = premultiplied(picture, pixel);
        for (int c = 0; c < 3; ++c) image.values[3 * pixel + c] = std::min(color[c] + (1 - color.a) * backdrop, 1.0f);
    });
    return image;
}

ByteImage Appearance::displayed(const Picture& picture) const {
    if (!picture.holdsFloats()) return picture.bytes();
    ByteImage image(picture.width(), picture.height());
    forEachPixel(picture, [&](size_t pixel) {
        const glm::vec4 color = premultiplied(picture, pixel);
        const glm::vec4 shown(glm::convertLinearToSRGB(glm::vec3(color) / std::max(color.a, 1e-6f)), color.a);
        for (int c = 0; c < 4; ++c) image.values[4 * pixel + c] = uint8_t(std::lround(255 * shown[c]));
    });
    return image;
}

}  // namespace woodward
