// The buffers of a picture from another renderer, read into this one's conventions.
#pragma once

#include <filesystem>

#include "scenes/image/image.hpp"

namespace woodward {

// Each reads a file that holds the one buffer, or picks its pass from an EXR of many, by the names that Blender gives.
// They throw an InputError that names the file.

/// Premultiplied RGBA, finite and not negative.
FloatImage readColorPass(const std::filesystem::path& file);

/// One channel of view depth, which is 0 where nothing is hit.
FloatImage readDepthPass(const std::filesystem::path& file);

/// Two channels: pixels moved since the last frame, x right and y down. A file of two channels holds just that, and one
/// of more is Blender's Vector pass, which points back in time with y up.
FloatImage readVelocityPass(const std::filesystem::path& file);

}  // namespace woodward
