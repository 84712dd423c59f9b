#pragma once

#include "renderer/geometry/prepass.hpp"
#include "renderer/settings.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// Draws over a finished picture how the light loop sees each pixel.
void drawDebugView(const Frame& frame, const Prepass& prepass, const Lighting& lighting, DebugView shown,
                   TextureHandle display);

}  // namespace woodward
