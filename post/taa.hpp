// Anti-aliasing over time: TAA while anything moves, and a plain average while nothing does.
#pragma once

#include "post/taa_settings.hpp"
#include "renderer/frame.hpp"

namespace woodward {

struct TaaInputs {
    TextureHandle color;  ///< Jittered, and on a checkerboard only half shaded.
    TextureHandle depth;
    TextureHandle velocity;
    TextureHandle responsive;  ///< From 0 to 1: how much of its history a pixel gives up.
};

struct Stillness {
    int frames = 0;        ///< How many frames, this one included, have shown exactly what the one before them did.
    int framesBefore = 0;  ///< The same for the last frame.
};

TextureHandle temporalAntiAliasing(const Frame& frame, const TaaInputs& inputs, const TaaSettings& settings,
                                   Stillness stillness);

/// The filtered mean of `color` over this frame and the `earlierSamples` before it, with no shortcut of any kind.
TextureHandle averageSamples(const Frame& frame, TextureHandle color, int earlierSamples);

}  // namespace woodward
