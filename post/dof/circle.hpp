// The first step of depth of field: how large each pixel's circle of confusion is.
#pragma once

#include "post/dof/dof.hpp"

namespace woodward {

/// The one texel that holds the distance in focus, unless the settings fix it.
std::optional<TextureHandle> autoFocus(const Frame& frame, const ShotBuffers& buffers, const DofSettings& settings);

/// No circle has a larger radius, in pixels.
float largestRadius(const gpu::View& view, const DofSettings& settings);

/// See dof/circle.comp. It also zeroes `largestSprite`, for the pass that follows.
TextureHandle circlesOfConfusion(const Frame& frame, const ShotBuffers& buffers, const DofSettings& settings,
                                 std::optional<TextureHandle> focus, BufferHandle largestSprite);

}  // namespace woodward
