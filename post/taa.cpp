#include "post/taa.hpp"

#include "post/gpu.hpp"

namespace woodward {
namespace {

/// After this many still frames nothing is left of the moving picture, or of any ghost in it.
constexpr int fadeFrames = 12;

void accumulate(const Frame& frame, TextureHandle color, int earlierSamples, float priorShare, const Accesses& prior,
                TextureHandle result) {
    const History sum = frame.graph.history("sample_sum", {frame.view.size, GL_RGBA32F});
    const History weight = frame.graph.history("sample_weight", {frame.view.size, GL_R32F});
    const gpu::AccumulateParameters parameters{.hasSum = sum.valid && earlierSamples > 0, .priorShare = priorShare};
    frame.addScreenPass(
        {.name = "accumulate",
         .description = "Adds this frame's samples to the mean of a view that does not change.",
         .accesses = {frame.parameters(parameters), prior, fetch(gpu::colorSlot, color),
                      sample(gpu::previousSumSlot, sum.previous), sample(gpu::previousWeightSlot, weight.previous),
                      writeImage(gpu::sumImageSlot, sum.current), writeImage(gpu::weightImageSlot, weight.current),
                      writeImage(gpu::resultSlot, result)}},
        {.compute = "post/accumulate.comp"});
}

uint32_t switchesOf(const TaaSettings& settings) {
    return (settings.neighbourhoodRejection ? gpu::rejectByNeighbourhood : 0) |
           (settings.depthRejection ? gpu::rejectByDepth : 0) |
           (settings.velocityRejection ? gpu::rejectByVelocity : 0) |
           (settings.keepThinFeatures ? gpu::keepThinFeatures : 0);
}

}  // namespace

TextureHandle temporalAntiAliasing(const Frame& frame, const TaaInputs& inputs, const TaaSettings& settings,
                                   Stillness stillness) {
    const History color = frame.graph.history("taa", {frame.view.size, GL_RGBA16F});
    const History motion = frame.graph.history("taa_motion", {frame.view.size, GL_RGBA16F});
    const History trust = frame.graph.history("taa_trust", {frame.view.size, GL_RGBA16F});
    const Accesses past{sample(gpu::previousColorSlot, color.previous), sample(gpu::previousTrustSlot, trust.previous)};

    if (stillness.frames > 0 && trust.valid) {
        frame.graph.alias("taa_motion", motion.previous);  // These two wait for the next moving frame.
        frame.graph.alias("taa_trust", trust.previous);
        const float priorShare = std::max(1 - float(stillness.frames) / fadeFrames, 0.0f);
        accumulate(frame, inputs.color, stillness.frames - 1, priorShare, past, color.current);
        return color.current;
    }
    const gpu::TaaParameters parameters{.switches = switchesOf(settings),
                                        .hasHistory = trust.valid,
                                        .mostHistory = float(settings.historyFrames),
                                        .leastHistory = float(stillness.framesBefore)};
    frame.addScreenPass(
        {.name = "taa",
         .description = "Blends this frame's samples with the history that still fits them.",
         .accesses = {frame.parameters(parameters), past, fetch(gpu::previousTexelsSlot, color.previous),
                      fetch(gpu::colorSlot, inputs.color), fetch(gpu::depthSlot, inputs.depth),
                      fetch(gpu::velocitySlot, inputs.velocity), fetch(gpu::responsiveSlot, inputs.responsive),
                      fetch(gpu::previousMotionSlot, motion.previous), writeImage(gpu::resultSlot, color.current),
                      writeImage(gpu::motionImageSlot, motion.current),
                      writeImage(gpu::trustImageSlot, trust.current)}},
        {.compute = "post/taa.comp"});
    return color.current;
}

TextureHandle averageSamples(const Frame& frame, TextureHandle color, int earlierSamples) {
    const TextureHandle mean = frame.screenTexture("mean", GL_RGBA32F);
    accumulate(frame, color, earlierSamples, 0, {}, mean);
    return mean;
}

}  // namespace woodward
