#include "renderer/shadows/sun_mask.hpp"

namespace woodward {
namespace gpu {
#include "shaders/shared/sun_mask.h"
}  // namespace gpu

Lighting withSunMask(const Frame& frame, const Prepass& prepass, const Lighting& lighting, size_t sunCount) {
    if (sunCount == 0) return lighting;
    const TextureHandle mask = frame.screenTexture("sun_mask", sunCount == 1 ? GL_R16 : GL_RGBA16);
    frame.addScreenPass({.name = "sun mask",
                         .description = "Filters the suns' shadows at each pixel, ahead of the forward pass.",
                         .accesses = {prepass.reads, lighting.reads, writeImage(gpu::resultSlot, mask)}},
                        {.compute = "shadows/sun_mask.comp",
                         .defines = gl::define("SHADOWS", 1) + gl::define("SUN_SHADOWS", int(sunCount))});
    return lighting.with(sample(gpu::sunMaskSlot, mask), gl::define("SUN_MASK", 1));
}

}  // namespace woodward
