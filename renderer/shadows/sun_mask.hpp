#pragma once

#include "renderer/geometry/prepass.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// Filters the shadows of `sunCount` suns in a pass of their own. The result serves only the pre-pass's surfaces.
Lighting withSunMask(const Frame& frame, const Prepass& prepass, const Lighting& lighting, size_t sunCount);

}  // namespace woodward
