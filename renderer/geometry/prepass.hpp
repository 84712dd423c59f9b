// The depth pre-pass, and the buffers that follow from what it saw.
#pragma once

#include "renderer/geometry/scene_geometry.hpp"

namespace woodward {

struct Prepass {
    TextureHandle depth;  ///< Reversed: 1 at the near plane, 0 where nothing is hit.
    Accesses reads;       ///< What geometry/visibility.glsl declares.
};

/// Also offers the outputs `depth` and `id`.
Prepass depthPrepass(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, bool hairCore = true);

struct Motion {
    TextureHandle velocity;    ///< See velocityOf() in common/view.glsl.
    TextureHandle responsive;  ///< From 0 to 1. Any pass may raise it where the velocity does not tell all.
};

Motion motionVectors(const Frame& frame, const FrameGeometry& geometry, const Prepass& prepass);

}  // namespace woodward
