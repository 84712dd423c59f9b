#pragma once

#include "app/pipeline/gpu_scene.hpp"
#include "app/pipeline/pipeline.hpp"
#include "post/exposure.hpp"
#include "post/shot_buffers.hpp"
#include "post/taa.hpp"
#include "renderer/debug/camera_passes.hpp"

namespace woodward {

/// Throws InputError for a size that no frame can have.
void checkPictureSize(glm::ivec2 size, const gl::DeviceInfo& device);

/// Adds every pass of one frame to the graph. `settings` has `auto` choices resolved.
CameraPasses listFrame(const Frame& frame, GpuScene& scene, const FrameInput& input, const Settings& settings,
                       Continuity continuity, Stillness stillness);

/// The end of the frame, which `woodward post` also runs. Offers the output `color`, and returns `display`.
TextureHandle listPostStack(const Frame& frame, TextureHandle color, const ShotBuffers& buffers,
                            const Metering& metering, const Settings& settings);

}  // namespace woodward
