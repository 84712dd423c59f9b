#pragma once

#include "renderer/geometry/scene_geometry.hpp"

namespace woodward {

/// Culls every chunk for each of some views. `shader` says what a view keeps: see geometry/cull.glsl.
/// Returns what a pass needs to draw the survivors: view after view, a command for each chunk.
Accesses cullViews(const Frame& frame, const FrameGeometry& geometry, Pass pass, gl::ProgramSource shader,
                   size_t views);

enum class Movers : uint8_t { Keep, Drop };

/// Finds the instances that the camera sees, in its frustum and through the portals.
Accesses cull(const Frame& frame, const FrameGeometry& geometry, const gpu::ZoneSight& sight,
              Movers movers = Movers::Keep);

}  // namespace woodward
