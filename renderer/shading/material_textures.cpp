#include "renderer/shading/material_textures.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "scenes/image/mipmaps.hpp"

namespace woodward {
namespace {

GLint wrapMode(Wrap wrap) {
    if (wrap == Wrap::Repeat) return GL_REPEAT;
    return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

GLint filterMode(Filter filter, std::optional<Filter> mipmap = {}) {
    const bool linear = filter == Filter::Linear;
    if (!mipmap) return linear ? GL_LINEAR : GL_NEAREST;
    if (*mipmap == Filter::Linear) return linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
    return linear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
}

bool isSrgb(const Material& material, size_t slot) {
    switch (TextureSlot(slot)) {
        case TextureSlot::BaseColor:
        case TextureSlot::Emissive:
        case TextureSlot::SpecularColor:
        case TextureSlot::SheenColor: return true;
        case TextureSlot::MetallicRoughness: return material.specularGlossiness;
        default: return false;
    }
}

}  // namespace

MaterialTextures::MaterialTextures(const Scene& scene) {
    std::map<std::tuple<int, int, bool>, std::vector<uint32_t>> alike;
    for (const Material& material : scene.materials) {
        for (size_t slot = 0; slot < textureSlotCount; ++slot) {
            const auto& use = material.textures[slot];
            const bool srgb = isSrgb(material, slot);
            if (!use || !places_.try_emplace({use->image, srgb}).second) continue;
            alike[{scene.images[use->image].width, scene.images[use->image].height, srgb}].push_back(use->image);
        }
    }
    for (const auto& [kind, images] : alike) {
        constexpr size_t mostLayers = 2048;              // The least that GL allows.
        constexpr size_t mostBytes = size_t(512) << 20;  // Drivers fail on much larger single allocations.
        const size_t step = std::clamp<size_t>(mostBytes / scene.images[images[0]].values.size(), 1, mostLayers);
        for (size_t first = 0; first < images.size(); first += step) {
            upload(scene.images, std::span(images).subspan(first, std::min(step, images.size() - first)),
                   std::get<bool>(kind));
        }
    }
}

void MaterialTextures::upload(std::span<const ByteImage> images, std::span<const uint32_t> layers, bool srgb) {
    const glm::ivec2 size(images[layers[0]].width, images[layers[0]].height);
    const gl::Texture& array =
        arrays_.emplace_back(gl::TextureShape{size, GLenum(srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8), gl::fullLevelCount(size),
                                              GL_TEXTURE_2D_ARRAY, int(layers.size())});
    // A few at a time, so that their memory is used again.
    std::vector<std::vector<ByteImage>> smaller(size_t(2) * tbb::this_task_arena::max_concurrency());
    for (uint32_t layer = 0; layer < layers.size(); ++layer) {
        if (layer % smaller.size() == 0) {
            tbb::parallel_for(size_t(0), std::min(smaller.size(), layers.size() - layer),
                              [&](size_t i) { smaller[i] = smallerLevels(images[layers[layer + i]], srgb); });
        }
        for (int level = 0; level < array.shape().levels; ++level) {
            const ByteImage& image = level == 0 ? images[layers[layer]] : smaller[layer % smaller.size()][level - 1];
            glTextureSubImage3D(array.name(), level, 0, 0, GLint(layer), image.width, image.height, 1, GL_RGBA,
                                GL_UNSIGNED_BYTE, image.values.data());
        }
        places_[{layers[layer], srgb}] = {array.name(), layer};
    }
}

MaterialTextures::Place MaterialTextures::placeOf(const Material& material, size_t slot, const TextureUse& use) const {
    return places_.at({use.image, isSrgb(material, slot)});
}

GLuint MaterialTextures::sampler(const Sampler& state) {
    gl::Sampler& sampler = samplers_[state];
    if (!sampler) {
        sampler = gl::makeSampler({filterMode(state.magnify), filterMode(state.minify, state.mipmap),
                                   wrapMode(state.wrapU), wrapMode(state.wrapV)});
        applyAnisotropy(state, sampler);
    }
    return sampler.name();
}

void MaterialTextures::setAnisotropy(int taps) {
    if (std::exchange(anisotropy_, taps) == taps) return;
    for (const auto& [state, sampler] : samplers_) applyAnisotropy(state, sampler);
}

void MaterialTextures::applyAnisotropy(const Sampler& state, const gl::Sampler& sampler) const {
    // Some drivers would smooth a texture whose author asked for hard texels.
    if (state.magnify == Filter::Nearest || !state.mipmap) return;
    glSamplerParameterf(sampler.name(), GL_TEXTURE_MAX_ANISOTROPY, float(anisotropy_));
}

}  // namespace woodward
