#pragma once

#include <map>

#include "renderer/gl/objects.hpp"
#include "scenes/scene.hpp"

namespace woodward {

/// The images of projectors, spots and decals. Any pixel may need any of them, so all are brought to one size and
/// share an array texture. sRGB ones stay encoded.
class Slides {
public:
    /// Throws InputError if there are too many.
    explicit Slides(const Scene& scene);

    [[nodiscard]] uint32_t layerOf(uint32_t image) const { return layers_.at(image).first; }
    [[nodiscard]] const gl::Texture& texture() const { return texture_; }

private:
    std::map<uint32_t, std::pair<uint32_t, bool>> layers_;  // By image: its layer, and whether it is sRGB.
    gl::Texture texture_;
};

/// The textures of its material that a decal applies.
inline constexpr std::array decalSlots{TextureSlot::BaseColor, TextureSlot::MetallicRoughness, TextureSlot::Normal};

}  // namespace woodward
