#pragma once

#include "renderer/geometry/prepass.hpp"
#include "renderer/shading/lighting.hpp"
#include "renderer/transparency/settings.hpp"
#include "renderer/transparency/veil.hpp"

namespace woodward {

/// The opaque picture of a view.
struct BlendTargets {
    TextureHandle depth;
    TextureHandle color;
    Motion motion;
};

/// What later passes need to know of the blended surfaces.
struct Blended {
    std::optional<TextureHandle> depth;  ///< Of the layers that gave their motion to a pixel.
    Veil veil;

    /// The stored depth that goes with the velocity buffer. It can be sampled, but not drawn into.
    [[nodiscard]] TextureHandle shownDepth(const Frame& frame, TextureHandle solidDepth) const;
};

/// Lays blended, transmissive and glass surfaces over the colour, in each pixel's own order, and adds their motion.
Blended drawBlended(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, const Lighting& lighting,
                    const BlendTargets& targets, const TransparencySettings& settings);

}  // namespace woodward
