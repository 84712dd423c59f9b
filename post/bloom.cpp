#include "post/bloom.hpp"

#include "post/blur/blur.hpp"
#include "post/blur/gpu.hpp"

namespace woodward {

TextureHandle bloom(const Frame& frame, TextureHandle color, const BloomSettings& settings) {
    if (!settings.enabled || settings.strength == 0) return color;
    constexpr float octaves = 4;
    const TextureHandle glow = halfSizeGlow(frame, "bloom", color, settings.radius * float(frame.view.size.y), octaves);
    const TextureHandle result = frame.screenTexture("bloom", frame.graph.shape(color).format);
    frame.addScreenPass(
        {.name = "bloom",
         .description = "Trades a little of each pixel's light for the glow of those around it.",
         .accesses = {frame.parameters(gpu::BloomParameters{settings.strength}), sample(gpu::blurBaseSlot, color),
                      sample(gpu::blurSourceSlot, glow), writeImage(gpu::resultSlot, result)}},
        {.compute = "post/bloom.comp"});
    return result;
}

}  // namespace woodward
