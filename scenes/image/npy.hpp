#pragma once

#include <span>
#include <string_view>

#include "scenes/image/image.hpp"

namespace woodward {

inline constexpr std::string_view npySignature = "\x93NUMPY";

/// A NumPy array of floats, height x width or height x width x 1 to 4 channels. Throws InputError.
FloatImage decodeNpy(std::span<const uint8_t> bytes);

}  // namespace woodward
