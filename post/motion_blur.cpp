#include "post/motion_blur.hpp"

#include "post/gpu.hpp"

namespace woodward {
namespace gpu {
#include "shaders/shared/motion_blur.h"
}  // namespace gpu

TextureHandle motionBlur(const Frame& frame, TextureHandle color, const ShotBuffers& buffers,
                         const MotionBlurSettings& settings) {
    if (!settings.enabled || !buffers.velocity || buffers.stillFrames > 0) return color;
    FrameGraph& graph = frame.graph;
    // Dilation visits every tile that a streak could come from, so that reach has a bound.
    const float longestStreak = std::clamp(0.1f * float(frame.view.size.y), 48.0f, 512.0f);
    const Access parameters = frame.parameters(gpu::MotionBlurParameters{
        .halfShutter = settings.shutter / 2, .longestStreak = longestStreak, .mostSamples = settings.samples});
    const gl::TextureShape tileShape{.size = (frame.view.size + gpu::streakTileSide - 1) / gpu::streakTileSide,
                                     .target = GL_TEXTURE_2D_ARRAY,
                                     .layers = 2};
    const TextureHandle streaks = graph.createTexture("", {frame.view.size, GL_RG32UI});
    const TextureHandle tiles = graph.createTexture("", tileShape);
    const TextureHandle dilated = graph.createTexture("", tileShape);
    const std::string antiAliased = gl::define("ANTI_ALIASED", int(buffers.antiAliased));
    const TextureHandle result = frame.screenTexture("motion_blur", GL_RGBA16F);

    frame.addScreenPass(
        {.name = "motion blur: flatten",
         .description = "Turns velocities into streaks, and finds the two that matter most in each tile.",
         .accesses = {parameters, fetch(gpu::depthSlot, buffers.depth), sample(gpu::velocitySlot, *buffers.velocity),
                      writeImage(gpu::resultSlot, streaks), writeImage(gpu::streakTilesImageSlot, tiles)}},
        {.compute = "post/motion_blur/flatten.comp", .defines = antiAliased});
    graph.addCompute(
        {.name = "motion blur: dilate",
         .description = "Tells each tile of the streaks that pass over it.",
         .accesses = {parameters, sample(gpu::streakTilesSlot, tiles), writeImage(gpu::streakTilesImageSlot, dilated)}},
        {.compute = "post/motion_blur/dilate.comp"}, tileShape.size);
    frame.addScreenPass({.name = "motion blur",
                         .description = "Averages what is over each pixel while the shutter is open.",
                         .accesses = {parameters, frame.blueNoise, fetch(gpu::depthSlot, buffers.depth),
                                      sample(gpu::colorSlot, color), sample(gpu::streaksSlot, streaks),
                                      sample(gpu::streakTilesSlot, dilated), writeImage(gpu::resultSlot, result)}},
                        {.compute = "post/motion_blur/blur.comp", .defines = antiAliased});
    return result;
}

}  // namespace woodward
