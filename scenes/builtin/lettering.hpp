#pragma once

#include <string_view>

#include "scenes/mesh.hpp"

namespace woodward {

enum class Writing : uint8_t { Across, Down };

/// Capitals and spaces bent from neon tube, centred on the origin and facing +Z. `height` is that of one letter,
/// and `weight` the tube's radius as a share of it.
Primitive lettering(std::string_view text, float height, Writing writing = Writing::Across, float weight = 0.045f);

/// From one letter to the next, in letter heights.
constexpr float letterPitch(Writing writing) {
    return writing == Writing::Across ? 0.88f : 1.3f;
}

}  // namespace woodward
