#pragma once

#include "post/ao/settings.hpp"
#include "renderer/frame.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// What evens out the noise afterwards.
enum class Averaging : uint8_t { None, Taa, Reference };

/// The texture "ao": the share of even, indirect light that reaches each pixel of the depth buffer.
/// With no averaging, it takes several times the samples.
TextureHandle ambientOcclusion(const Frame& frame, TextureHandle depth, const AoSettings& settings,
                               Averaging averaging);

/// The lighting of the surfaces in that depth buffer, and of no others.
Lighting occludedLighting(const Lighting& lighting, TextureHandle occlusion, const AoSettings& settings);

}  // namespace woodward
