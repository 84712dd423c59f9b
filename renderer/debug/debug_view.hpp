#pragma once

#include "renderer/debug/camera_passes.hpp"
#include "renderer/settings.hpp"

namespace woodward {

/// Draws over the finished picture, or in its place. Exposure is left to tone mapping, which has its inputs.
void drawDebugView(const CameraPasses& camera, DebugView shown);

}  // namespace woodward
