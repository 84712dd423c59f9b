#pragma once

#include "post/dof_settings.hpp"
#include "post/shot_buffers.hpp"
#include "renderer/frame.hpp"

namespace woodward {

/// Depth of field. With the mode off, or a lens on an orthographic view, it returns `color`.
/// Also offers the outputs `dof_circle` and, with auto-focus, `focus`.
TextureHandle depthOfField(const Frame& frame, TextureHandle color, const ShotBuffers& buffers,
                           const DofSettings& settings);

}  // namespace woodward
