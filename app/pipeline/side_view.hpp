// The scene from somewhere other than the camera, through the same passes as the frame itself.
#pragma once

#include "app/pipeline/gpu_scene.hpp"
#include "app/pipeline/settings.hpp"

namespace woodward {

class SideViews {
public:
    SideViews(GpuScene& scene, const FrameGeometry& geometry, const Settings& settings)
        : scene_(scene), geometry_(geometry), settings_(settings) {}

    /// What stands still, before the sky. `lighting` has no clusters yet.
    [[nodiscard]] TextureHandle probeFace(const Frame& frame, const Lighting& lighting) const;

private:
    GpuScene& scene_;
    const FrameGeometry& geometry_;
    const Settings& settings_;
};

}  // namespace woodward
