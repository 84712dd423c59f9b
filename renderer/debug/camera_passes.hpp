#pragma once

#include "renderer/geometry/prepass.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// What the passes of the camera's view leave for those that look into them.
struct CameraPasses {
    Frame frame;
    FrameGeometry geometry;
    Accesses draws;
    Prepass prepass;
    Lighting lighting;
    gpu::ClusterGrid grid;
    TextureHandle display;
};

}  // namespace woodward
