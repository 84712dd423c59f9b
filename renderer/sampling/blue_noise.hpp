#pragma once

#include <cstdint>
#include <vector>

#include "renderer/gl/objects.hpp"

namespace woodward {

inline constexpr int blueNoiseSide = 64;

/// A tile in which every rank from 0 to side^2 - 1 occurs once, and close ranks lie far apart.
/// It is the same on every machine.
const std::vector<uint16_t>& blueNoiseRanks();
/// The same for a tile of 16x16.
const std::vector<uint16_t>& smallBlueNoiseRanks();

/// The ranks as values from 0 to 1, for common/blue_noise.glsl.
gl::Texture makeBlueNoiseTexture();

}  // namespace woodward
