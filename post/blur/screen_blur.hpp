#pragma once

#include "post/blur/settings.hpp"
#include "renderer/frame.hpp"

namespace woodward {

/// Blurs and darkens the whole picture. With nothing to do, it returns `color`.
TextureHandle screenBlur(const Frame& frame, TextureHandle color, const BlurSettings& settings);

}  // namespace woodward
