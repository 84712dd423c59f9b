#include "renderer/reflections/ssr.hpp"

namespace woodward {
namespace {

TextureHandle pyramidOf(const Frame& frame, const std::string& what, GLenum format, const Accesses& inputs) {
    constexpr int coarsest = 1 << gpu::pyramidLevels;
    const glm::ivec2 padded = (frame.view.size + coarsest - 1) / coarsest * coarsest;
    const TextureHandle pyramid = frame.graph.createTexture("ssr_" + what, {padded / 2, format, gpu::pyramidLevels});
    Accesses accesses = inputs;
    for (int level = 0; level < gpu::pyramidLevels; ++level) accesses = {accesses, writeImage(level, pyramid, level)};
    frame.graph.addCompute(
        {.name = "ssr: " + what, .description = "Sums up ever larger squares of the picture.", .accesses = accesses},
        {.compute = "reflections/pyramid.comp", .defines = gl::define("COLOR", int(format == GL_RGBA16F))}, padded / 4);
    return pyramid;
}

}  // namespace

std::optional<TextureHandle> traceReflections(const Frame& frame, const Lighting& lobes, TextureHandle color,
                                              TextureHandle velocity, const SsrSettings& settings, bool moving) {
    if (!settings.enabled) return std::nullopt;
    FrameGraph& graph = frame.graph;
    const Accesses inputs{
        frame.viewBlock, lobes.reads,
        frame.parameters(gpu::SsrParameters{settings.maxRoughness, settings.thickness, settings.steps})};
    const TextureHandle pyramid = pyramidOf(frame, "depths", GL_RG32F, inputs);
    const TextureHandle blurred = pyramidOf(frame, "colors", GL_RGBA16F, {inputs, sample(gpu::litSlot, color)});

    const glm::ivec2 rays = (frame.view.size + 1) / 2;
    const TextureHandle colors = graph.createTexture("ssr_hits", {rays, GL_RGBA16F});
    const TextureHandle paths = graph.createTexture("ssr_rays", {rays, GL_RGBA32F});
    const TextureHandle motions = graph.createTexture("ssr_motion", {rays, GL_RG16F});
    graph.addCompute(
        {.name = "ssr: trace",
         .description = "Follows one reflected ray for every four pixels through the depth buffer.",
         .accesses = {inputs, frame.blueNoise, sample(gpu::litSlot, color), sample(gpu::pyramidSlot, pyramid),
                      sample(gpu::colorPyramidSlot, blurred), sample(gpu::surfaceVelocitySlot, velocity),
                      writeImage(gpu::resultSlot, colors), writeImage(gpu::rayPathImageSlot, paths),
                      writeImage(gpu::rayMotionImageSlot, motions)}},
        {.compute = "reflections/trace.comp", .defines = lobes.defines + gl::define("MOVING", int(moving))}, rays);

    const History traced = graph.history("ssr", {frame.view.size, GL_RGBA16F});
    frame.addScreenPass(
        {.name = "ssr: resolve",
         .description = "Shares the rays among their neighbours, and over time.",
         .accesses = {inputs, sample(gpu::rayColorSlot, colors), sample(gpu::rayPathSlot, paths),
                      sample(gpu::rayMotionSlot, motions), sample(gpu::tracedSlot, traced.previous),
                      writeImage(gpu::resultSlot, traced.current)}},
        {.compute = "reflections/resolve.comp", .defines = gl::define("TEMPORAL", int(moving && traced.valid))});
    return traced.current;
}

}  // namespace woodward
