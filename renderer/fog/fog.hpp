// Fog in a grid of froxels, lit through the clusters.
#pragma once

#include "renderer/fog/settings.hpp"
#include "renderer/frame.hpp"
#include "renderer/shading/lighting.hpp"
#include "renderer/view.hpp"

namespace woodward {

/// The fog of one view.
class ViewFog {
public:
    /// Only a `moving` picture needs a filter over time: a still one is averaged as a whole.
    ViewFog(const Frame& frame, const Pose& pose, const WorldScale& world, const FogSettings& settings, bool moving);

    /// Lighting whose lamps are dimmed on their way.
    [[nodiscard]] Lighting dim(const Lighting& lighting) const;
    /// Lights the fog with that, and veils the opaque `color`. Returns lighting with which later layers veil
    /// themselves.
    [[nodiscard]] Lighting veil(const Lighting& lighting, TextureHandle depth, TextureHandle color) const;

private:
    void scatter(const Lighting& lighting, TextureHandle depth) const;

    const Frame& frame_;
    std::vector<gpu::FogBox> boxes_;
    gl::TextureShape shape_;
    std::optional<History> froxels_;  // Empty without fog.
    Accesses block_;
    bool filters_ = false;
};

}  // namespace woodward
