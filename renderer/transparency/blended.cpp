#include "renderer/transparency/blended.hpp"

#include <algorithm>

#include "renderer/transparency/layers.hpp"

namespace woodward {
namespace {

bool anyHas(std::span<const Batch> batches, uint32_t feature) {
    return std::ranges::any_of(
        batches, [&](const Batch& batch) { return (batch.state.material.variant.features & feature) != 0; });
}

TextureHandle addMotion(const Frame& frame, const FrameGeometry& geometry, const Layers& layers, const Motion& motion,
                        bool motionVectors) {
    const TextureHandle shown = frame.screenTexture("shown_depth", GL_R32F);
    frame.addClear("layers: clear depth", shown);
    layers.addReadingPass(
        {.name = "layers: motion",
         .description = "Gives each pixel the motion and depth of what it mostly shows.",
         .accesses = {geometry.reads, writeImage(gpu::shownDepthImageSlot, shown),
                      writeImage(gpu::layerVelocityImageSlot, motion.velocity),
                      writeImage(gpu::layerResponsiveImageSlot, motion.responsive)}},
        {.compute = "transparency/motion.comp", .defines = gl::define("LAYER_MOTION", int(motionVectors))});
    return shown;
}

/// Returns what transparency/refraction.glsl reads of it.
Accesses buildBackdrop(const Frame& frame, const BlendTargets& targets) {
    const glm::ivec2 size = frame.view.size;
    const int levels = gl::fullLevelCount(size);
    const TextureHandle color = frame.graph.createTexture("backdrop", {size, GL_RGBA16F, levels});
    const TextureHandle depth = frame.graph.createTexture("", {size, GL_R32F, levels});
    const Accesses picture{sample(gpu::backdropSlot, targets.color), sample(gpu::backdropDepthSlot, targets.depth)};
    Accesses pyramid{sample(gpu::backdropSlot, color), sample(gpu::backdropDepthSlot, depth)};
    for (int level = 0; level < levels; ++level) {
        frame.graph.addCompute(
            {.name = "layers: backdrop",
             .description = "Blurs the picture behind refracting surfaces, ever more.",
             .accesses = {frame.viewBlock, frame.parameters(level), level == 0 ? picture : pyramid,
                          writeImage(gpu::resultSlot, color, level),
                          writeImage(gpu::backdropDepthImageSlot, depth, level)}},
            {.compute = "transparency/backdrop.comp", .defines = gl::define("FINEST", int(level == 0))},
            glm::max(size >> level, 1));
    }
    return pyramid;
}

}  // namespace

Blended drawBlended(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, const Lighting& lighting,
                    const BlendTargets& targets, const TransparencySettings& settings) {
    const std::span batches = blendedBatches(geometry.batches);
    if (batches.empty()) return {};
    const Layers layers(frame, geometry, draws, targets.depth, settings.layers);
    const TextureHandle depth = addMotion(frame, geometry, layers, targets.motion, settings.motionVectors);

    const bool refracts = anyHas(batches, gpu::featureRefraction);
    const TextureHandle bend = frame.screenTexture("", GL_RGBA16F);
    const TextureHandle frost = frame.screenTexture("", GL_RG32F);
    const Accesses bends{writeImage(gpu::bendImageSlot, bend), writeImage(gpu::frostImageSlot, frost)};
    const Accesses tail = layers.shade(lighting, refracts ? bends : Accesses());
    const Accesses picture{lighting.reads, writeImage(gpu::resultSlot, targets.color)};
    layers.addPass({.name = "layers: composite",
                    .description = "Lays the layers over the picture, up to the nearest that refracts.",
                    .accesses = {picture, tail}},
                   {.compute = "transparency/composite.comp"});
    if (refracts) {
        const Accesses backdrop = buildBackdrop(frame, targets);
        layers.addPass({.name = "layers: refract",
                        .description = "Looks through that layer, and adds those before it.",
                        .accesses = {picture, backdrop, sample(gpu::bendSlot, bend), sample(gpu::frostSlot, frost)}},
                       {.compute = "transparency/composite.comp",
                        .defines = gl::define("REFRACT", 1) +
                                   gl::define("DISPERSION", int(anyHas(batches, gpu::featureDispersion)))});
    }
    return {depth, {layers.veil(), gl::define("VEILED", 1)}};
}

TextureHandle Blended::shownDepth(const Frame& frame, TextureHandle solidDepth) const {
    if (!depth) return solidDepth;
    frame.addScreenPass({.name = "layers: depth",
                         .description = "Finds the depth of what each pixel mostly shows.",
                         .accesses = {sample(gpu::depthSlot, solidDepth), writeImage(gpu::resultSlot, *depth)}},
                        {.compute = "transparency/shown_depth.comp"});
    return *depth;
}

}  // namespace woodward
