#pragma once

#include "post/motion_blur_settings.hpp"
#include "post/shot_buffers.hpp"
#include "renderer/frame.hpp"

namespace woodward {

/// Blurs along the velocity buffer. If it is off or nothing can have moved, it returns `color`.
TextureHandle motionBlur(const Frame& frame, TextureHandle color, const ShotBuffers& buffers,
                         const MotionBlurSettings& settings);

}  // namespace woodward
