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
    Accesses accesses = fetch(gpu::depthSlot, depth);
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

TextureHandle searchAndBlur(const Frame& frame, TextureHandle depth, const AoSettings& settings, int effort) {
    // From inside a scene, half its size would spread the few samples too thinly to find where things touch.
    const float mostHeights = settings.radius ? 0.5f : 0.25f;
    const gpu::AoParameters parameters{.radius = settings.radius.value_or(frame.view.sceneRadius / 2),
                                       .thickness = settings.thickness,
                                       .mostPixels = mostHeights * float(frame.view.size.y)};
    const TextureHandle levels = depthLevels(frame, depth);
    TextureHandle occlusion = frame.screenTexture("ao_noisy", GL_R16F);
    frame.addScreenPass({.name = "ao",
                         .description = "Searches the depth buffer around each pixel for what hides its sky.",
                         .accesses = {frame.parameters(parameters), frame.blueNoise, fetch(gpu::depthSlot, depth),
                                      sample(gpu::depthLevelsSlot, levels), writeImage(gpu::resultSlot, occlusion)}},
                        searchProgram(settings, effort));
    if (settings.blur) {
        constexpr float sigma = 1.25f;
        occlusion = grainyBlur(frame, "ao", occlusion, sigma,
                               {.pairs = 2 + 2 * effort, .frame = frame.view.frameIndex, .depth = depth});
    }
    return occlusion;
}

/// The same camera, with only the pixel at `phase` in each 2x2 square.
Frame everySecondPixel(Frame frame, glm::ivec2 phase) {
    frame.view.rayOffset += (glm::vec2(phase) - 0.5f) * frame.view.rayScale;
    frame.view.rayScale *= 2;
    frame.view.size /= 2;
    frame.viewBlock = frame.graph.constants(gpu::viewSlot, frame.view);
    return frame;
}

TextureHandle searchAtHalfSize(const Frame& frame, TextureHandle depth, const AoSettings& settings, int effort) {
    const int turn = frame.view.frameIndex;
    const glm::ivec2 phase(turn & 1, (turn ^ turn >> 1) & 1);
    const Frame half = everySecondPixel(frame, phase);
    const Accesses reads{frame.parameters(gpu::HalfAoParameters{phase}), fetch(gpu::depthSlot, depth)};

    const TextureHandle halfDepth = half.screenTexture("ao_half_depth", GL_R32F);
    half.addScreenPass({.name = "ao: halve",
                        .description = "Keeps the depth of one pixel in four.",
                        .accesses = {reads, writeImage(gpu::resultSlot, halfDepth)}},
                       {.compute = "post/ao/halve.comp"});
    const TextureHandle halfOcclusion = searchAndBlur(half, halfDepth, settings, effort);
    const TextureHandle occlusion = frame.screenTexture("ao", GL_R16F);
    frame.addScreenPass(
        {.name = "ao: enlarge",
         .description = "Gives each pixel the occlusion of the nearest ones on its own surface.",
         .accesses = {reads, fetch(gpu::halfDepthSlot, halfDepth), fetch(gpu::halfOcclusionSlot, halfOcclusion),
                      writeImage(gpu::resultSlot, occlusion)}},
        {.compute = "post/ao/enlarge.comp"});
    return occlusion;
}

bool isHalved(const AoSettings& settings, glm::ivec2 size, Averaging averaging) {
    if (size.x < 2 || size.y < 2 || averaging == Averaging::Reference) return false;
    if (settings.resolution != AoResolution::Auto) return settings.resolution == AoResolution::Half;
    constexpr int mostFullPixels = 1'000'000;
    return settings.method == AoMethod::Bitmask && averaging == Averaging::Taa && size.x * size.y > mostFullPixels;
}

}  // namespace

TextureHandle ambientOcclusion(const Frame& frame, TextureHandle depth, const AoSettings& settings,
                               Averaging averaging) {
    const int effort = averaging == Averaging::None ? 4 : 1;
    const TextureHandle occlusion = isHalved(settings, frame.view.size, averaging)
                                        ? searchAtHalfSize(frame, depth, settings, effort)
                                        : searchAndBlur(frame, depth, settings, effort);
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
