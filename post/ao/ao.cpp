#include "post/ao/ao.hpp"

#include "post/blur/blur.hpp"

namespace woodward {
namespace gpu {
#include "shaders/shared/ao.h"
#include "shaders/shared/screen_occlusion.h"
}  // namespace gpu

namespace {

TextureHandle depthLevels(const Frame& frame, TextureHandle depth) {
    constexpr int coarsest = 1 << (gpu::depthLevelCount - 1);
    const glm::ivec2 size = (frame.view.size + coarsest - 1) / coarsest * coarsest;
    const TextureHandle levels = frame.graph.createTexture("ao_depth", {size, GL_R32F, gpu::depthLevelCount});
    Accesses accesses = sample(gpu::depthSlot, depth);
    for (unsigned level = 0; level < gpu::depthLevelCount; ++level)
        accesses = {accesses, writeImage(level, levels, int(level))};
    frame.addScreenPass({.name = "ao: depth",
                         .description = "Copies view depth into levels, so that far samples stay in the cache.",
                         .accesses = accesses},
                        {.compute = "post/ao/depth_levels.comp"});
    return levels;
}

gl::ProgramSource searchProgram(const AoSettings& settings, int effort) {
    if (settings.method == AoMethod::Hbao)
        return {.compute = "post/ao/hbao.comp", .defines = gl::define("DIRECTIONS", 2 * effort)};
    return {.compute = "post/ao/bitmask.comp",
            .defines = gl::define("SLICES", settings.slices * effort) + gl::define("STEPS", settings.steps)};
}

}  // namespace

TextureHandle ambientOcclusion(const Frame& frame, TextureHandle depth, const AoSettings& settings, bool averaged) {
    const int effort = averaged ? 1 : 4;
    // From inside a scene, half its size would spread the few samples too thinly to find where things touch.
    const float mostHeights = settings.radius ? 0.5f : 0.25f;
    const gpu::AoParameters parameters{.radius = settings.radius.value_or(frame.view.sceneRadius / 2),
                                       .thickness = settings.thickness,
.mostPixels = mostHeights * float(frame.view.size.y)};
    const TextureHandle levels = depthLevels(frame, depth);
    TextureHandle occlusion = frame.screenTexture("ao_noisy", GL_R16F);
    frame.addScreenPass({.name = "ao",
                         .description = "Searches the depth buffer around each pixel for what hides its sky.",
                         .accesses = {frame.parameters(parameters), frame.blueNoise, sample(gpu::depthSlot, depth),
                                      sample(gpu::depthLevelsSlot, levels), writeImage(gpu::resultSlot, occlusion)}},
                        searchProgram(settings, effort));
    if (settings.blur) {
        constexpr float sigma = 1.25f;
        occlusion = grainyBlur(frame, "ao", occlusion, sigma,
                               {.pairs = 2 * effort, .frame = frame.view.frameIndex, .depth = depth});
    }
    frame.graph.alias("ao", occlusion);
    return occlusion;
}

Lighting occludedLighting(const Lighting& lighting, TextureHandle occlusion, const AoSettings& settings) {
    if (!settings.enabled) return lighting;
    return lighting.with(
        sample(gpu::screenOcclusionSlot, occlusion),
        gl::define("SCREEN_OCCLUSION", 1) + (settings.bounce ? gl::define("OCCLUSION_BOUNCE", 1) : ""));
}

}  // namespace woodward
