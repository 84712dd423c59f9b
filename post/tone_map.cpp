#include "post/tone_map.hpp"

#include "post/gpu.hpp"

namespace woodward {

static_assert(uint32_t(ToneOperator::Neutral) == gpu::toneNeutral && uint32_t(ToneOperator::Aces) == gpu::toneAces &&
              uint32_t(ToneOperator::Agx) == gpu::toneAgx);

TextureHandle toneMap(const Frame& frame, TextureHandle color, std::variant<float, TextureHandle> ev,
                      const ToneMapSettings& settings, bool falseColor) {
    const TextureHandle display = frame.screenTexture("display", GL_RGBA8);
    const TextureHandle* metered = std::get_if<TextureHandle>(&ev);
    const gpu::ToneMapParameters parameters{.dither = settings.dither && !falseColor ? 0.99f : 0,
                                            .isMetered = metered != nullptr,
                                            .fixedEv = metered != nullptr ? 0 : std::get<float>(ev)};
    frame.addScreenPass(
        {.name = "tone map",
         .description = "Exposes the picture, bends it into the display's range, and encodes it as sRGB.",
         .accesses = {frame.parameters(parameters), sample(gpu::colorSlot, color), frame.blueNoise,
                      sample(gpu::exposureSlot, metered != nullptr ? *metered : color),
                      writeImage(gpu::resultSlot, display)}},
        {.compute = "post/tone_map.comp",
         .defines =
             gl::define("TONE_OPERATOR", int(settings.toneOperator)) + gl::define("FALSE_COLOR", int(falseColor))});
    return display;
}

}  // namespace woodward
