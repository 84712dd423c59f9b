#pragma once

#include <variant>

#include "post/tone_map_settings.hpp"
#include "renderer/frame.hpp"

namespace woodward {

/// The finished picture: exposed, tone-mapped 8-bit sRGB with straight alpha.
/// The EV is a number, or the one texel of a texture. `falseColor` shows bands of exposure in place of the curve.
TextureHandle toneMap(const Frame& frame, TextureHandle color, std::variant<float, TextureHandle> ev,
                      const ToneMapSettings& settings, bool falseColor = false);

}  // namespace woodward
