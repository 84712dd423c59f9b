#pragma once

#include "post/bloom_settings.hpp"
#include "renderer/frame.hpp"

namespace woodward {

/// Moves a share of each pixel's light into a glow around it. Alpha is unchanged. If off, it returns `color`.
TextureHandle bloom(const Frame& frame, TextureHandle color, const BloomSettings& settings);

}  // namespace woodward
