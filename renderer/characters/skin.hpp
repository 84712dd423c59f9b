// Screen-space subsurface scattering: opaque shading sets the diffuse light of skin aside, and it is added once
// blurred.
#pragma once

#include "renderer/characters/region.hpp"
#include "renderer/characters/settings.hpp"
#include "renderer/shading/opaque.hpp"

namespace woodward {

class SkinScattering {
public:
    /// Comes before opaque shading. With no skin on screen there is no buffer and no pass.
    /// `averaged` says that later frames will even out this one's noise.
    SkinScattering(const Frame& frame, const FrameGeometry& geometry, const SssSettings& settings, bool averaged);

    /// What opaque shading must write for it.
    [[nodiscard]] const ExtraTargets& targets() const { return targets_; }

    /// Adds the light that was set aside to `color`.
    void scatter(const Frame& frame, const Prepass& prepass, TextureHandle color) const;

private:
    ExtraTargets targets_;
    TextureHandle light_, albedo_;
    std::optional<gpu::ScatterParameters> parameters_;
};

}  // namespace woodward
