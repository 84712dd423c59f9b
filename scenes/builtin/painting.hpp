// Images that are computed texel by texel.
#pragma once

#include <glm/glm.hpp>

#include "scenes/image/image.hpp"
#include "scenes/parallel.hpp"

namespace woodward {

inline void store(ByteImage& image, int x, int y, const glm::vec3& value, float alpha = 1) {
    const glm::u8vec4 bytes(glm::clamp(glm::vec4(value, alpha), 0.0f, 1.0f) * 255.0f + 0.5f);
    uint8_t* texel = &image.at(x, y);
    for (int channel = 0; channel < 4; ++channel) texel[channel] = bytes[channel];
}

template <class Paint>
void forEachTexel(int size, const Paint& paint) {
    constexpr size_t rowsPerTask = 64;
    forEachRange(size, rowsPerTask, [&](size_t begin, size_t end) {
        for (auto y = int(begin); y < int(end); ++y) {
            for (int x = 0; x < size; ++x) paint(x, y);
        }
    });
}

/// A square image of the RGBA, as it is stored, that `colorAt` gives for each UV.
template <class ColorAt>
ByteImage paintImage(int size, const ColorAt& colorAt) {
    ByteImage image(size, size);
    forEachTexel(size, [&](int x, int y) {
        const glm::vec4 color = colorAt((glm::vec2(x, y) + 0.5f) / float(size));
        store(image, x, y, color, color.a);
    });
    return image;
}

/// The repeating normal map of a square of heights, whose side is `metres` long.
inline ByteImage normalMapOf(const FloatImage& heights, float metres) {
    const int size = heights.width;
    const float twoTexels = 2 * metres / float(size);
    const auto before = [&](int i) { return i > 0 ? i - 1 : size - 1; };
    const auto after = [&](int i) { return i + 1 < size ? i + 1 : 0; };
    ByteImage normals(size, size);
    forEachTexel(size, [&](int x, int y) {
        const glm::vec3 normal(heights.at(before(x), y) - heights.at(after(x), y),
                               heights.at(x, after(y)) - heights.at(x, before(y)), twoTexels);
        store(normals, x, y, glm::normalize(normal) * 0.5f + 0.5f);
    });
    return normals;
}

/// The same, of the height in metres that `heightAt` gives for each UV.
template <class HeightAt>
ByteImage paintNormals(int size, float metres, const HeightAt& heightAt) {
    FloatImage heights(size, size, 1);
    forEachTexel(size, [&](int x, int y) { heights.at(x, y) = heightAt((glm::vec2(x, y) + 0.5f) / float(size)); });
    return normalMapOf(heights, metres);
}

/// Runs smoothly from 0 at `from` to 1 at `to`, whichever is the greater.
inline float ramp(float from, float to, float value) {
    const float share = glm::clamp((value - from) / (to - from), 0.0f, 1.0f);
    return share * share * (3 - 2 * share);
}

}  // namespace woodward
