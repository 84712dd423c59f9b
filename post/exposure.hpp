#pragma once

#include <variant>

#include "post/exposure_settings.hpp"
#include "renderer/frame.hpp"

namespace woodward {

/// An EV: fixed, or in the one texel of a texture.
using Exposure = std::variant<float, TextureHandle>;

/// What is known of a scene's light, which keeps the meter from being fooled by its colours.
struct Metering {
    float ambientRadiance = 0;   ///< The mean of the light from afar, if there is any.
    float brightestLit = 0;      ///< Anything brighter glows.
    bool hasBackground = false;  ///< It is not black.
};

/// Meters the picture, unless the settings fix the exposure. With an `elapsed` of 0 seconds, adaptation is instant.
Exposure exposureFor(const Frame& frame, TextureHandle color, TextureHandle depth, const Metering& metering,
                     double elapsed, const ExposureSettings& settings);

}  // namespace woodward
