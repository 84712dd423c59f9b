// Hair cards in Detroit's five passes: density, depth, back faces, front faces and motion.
#pragma once

#include "renderer/characters/region.hpp"
#include "renderer/characters/settings.hpp"
#include "renderer/geometry/prepass.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// The first two: adds the core of the hair to the pre-pass, from where it is lit as any opaque surface is.
void addHairCore(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, TextureHandle depth,
                 TextureHandle visibility);

/// The hair that lies in front of the depth buffer.
class HairFringe {
public:
    /// Lights its back and front faces, and lays them over `color`.
    HairFringe(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, const Lighting& lighting,
               TextureHandle depth, TextureHandle color, const HairSettings& settings);

    /// Gives it the depth and the velocity of the pixels of which it covers much. What is to show through it comes
    /// first.
    void addMotion(const Frame& frame, TextureHandle depth, const Motion& motion) const;

private:
    std::span<const Batch> batches_;
    Accesses reads_;
};

}  // namespace woodward
