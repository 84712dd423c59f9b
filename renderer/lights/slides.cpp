#include "renderer/lights/slides.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "renderer/gpu.hpp"
#include "scenes/error.hpp"
#include "scenes/image/mipmaps.hpp"

namespace woodward {
namespace {

constexpr int longestSide = 2048;
constexpr size_t mostTexels = size_t(64) << 20;

/// A bilinear copy, from the first level that is not too fine for that.
ByteImage resized(const ByteImage& original, int side, bool srgb) {
    const auto fits = [&](const ByteImage& image) { return std::max(image.width, image.height) < 2 * side; };
    const std::vector<ByteImage> levels = fits(original) ? std::vector<ByteImage>() : smallerLevels(original, srgb);
    const ByteImage& image = levels.empty() ? original : *std::ranges::find_if(levels, fits);
    const glm::vec2 size(image.width, image.height);
    ByteImage result(side, side);
    tbb::parallel_for(0, side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 at =
                glm::clamp((glm::vec2(x, y) + 0.5f) / float(side) * size - 0.5f, glm::vec2(0), size - 1.0f);
            const glm::ivec2 low(at);
            const glm::ivec2 high(glm::ceil(at));
            for (int channel = 0; channel < 4; ++channel) {
                const auto row = [&](int line) {
                    return std::lerp(float(image.at(low.x, line, channel)), float(image.at(high.x, line, channel)),
                                     glm::fract(at.x));
                };
                result.at(x, y, channel) = uint8_t(std::lround(std::lerp(row(low.y), row(high.y), glm::fract(at.y))));
            }
        }
    });
    return result;
}

}  // namespace

Slides::Slides(const Scene& scene) {
    int side = 1;
    const auto add = [&](uint32_t image, bool srgb) {
        layers_.try_emplace(image, uint32_t(layers_.size()), srgb);
        side = std::clamp(std::max(scene.images[image].width, scene.images[image].height), side, longestSide);
    };
    for (const Light& light : scene.lights) {
        if (light.image) add(*light.image, true);
    }
    for (const Decal& decal : scene.decals) {
        for (const TextureSlot slot : decalSlots) {
            if (const auto& use = scene.materials[decal.material].texture(slot))
                add(use->image, slot == TextureSlot::BaseColor);
        }
    }
    if (layers_.size() > gpu::noDecalLayer) {
        throw InputError("projectors and decals use {} images, and at most {} fit", layers_.size(), gpu::noDecalLayer);
    }
    while (layers_.size() * side * side > mostTexels) side /= 2;

    const glm::ivec2 size(side);
    texture_ =
        gl::Texture({size, GL_RGBA8, gl::fullLevelCount(size), GL_TEXTURE_2D_ARRAY, std::max(int(layers_.size()), 1)});
    for (const auto& [image, place] : layers_) {
        const auto [layer, srgb] = place;
        ByteImage largest = resized(scene.images[image], side, srgb);
        std::vector<ByteImage> levels = smallerLevels(largest, srgb);
        levels.insert(levels.begin(), std::move(largest));
        for (int level = 0; const ByteImage& picture : levels) {
            glTextureSubImage3D(texture_.name(), level++, 0, 0, GLint(layer), picture.width, picture.height, 1, GL_RGBA,
                                GL_UNSIGNED_BYTE, picture.values.data());
        }
    }
}

}  // namespace woodward
