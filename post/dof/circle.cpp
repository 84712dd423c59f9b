#include "post/dof/circle.hpp"

#include "post/dof/gpu.hpp"
#include "post/lens.hpp"

namespace woodward {
namespace {

float percentOfHeight(const gpu::View& view, float percent) {
    return percent / 100 * float(view.size.y);
}

/// A point at depth z has the radius `lensScale * (1 / focus - 1 / z)`.
float lensScale(const gpu::View& view, float fStop) {
    const double pixelHeight = std::abs(view.rayScale.y);  // At a depth of 1.
    return float(lensRadius(pixelHeight * view.size.y / 2, fStop) / pixelHeight);
}

gpu::CircleParameters circleParameters(const gpu::View& view, const DofSettings& settings, int stillFrames) {
    const FocalRegionSettings& region = settings.region;
    constexpr int jitterCycle = 8;
    return {.focusDistance = settings.focusDistance,
            .lensScale = lensScale(view, settings.fStop),
            .largestRadius = largestRadius(view, settings),
            .isRegion = settings.model == DofModel::Region,
            .ramps = glm::max(glm::vec2(region.nearRamp, region.farRamp), 1e-9f),
            .radii = {percentOfHeight(view, region.nearBlur), percentOfHeight(view, region.farBlur)},
            .halfSharpRange = region.sharpRange / 2,
            .freshShare = 1 / float(jitterCycle + stillFrames)};
}

}  // namespace

std::optional<TextureHandle> autoFocus(const Frame& frame, const ShotBuffers& buffers, const DofSettings& settings) {
    const AutoFocusSettings& focusing = settings.autoFocus;
    if (!focusing.onPoint && !buffers.subjectDepth) return std::nullopt;
    const History focus = frame.graph.history("focus", {{1, 1}, GL_R32F});
    const bool eases = focus.valid && buffers.elapsed > 0 && focusing.seconds > 0;
    const gpu::FocusParameters parameters{
        .point = glm::vec2(focusing.x, focusing.y) * glm::vec2(frame.view.size),
        .onPoint = !buffers.subjectDepth,
        .subject = buffers.subjectDepth.value_or(0),
        .initial = focus.valid ? 0 : settings.focusDistance,
        .adaptation = eases ? float(1 - std::exp(-buffers.elapsed / focusing.seconds)) : 1};
    frame.graph.addCompute(
        {.name = "dof: focus",
         .description = "Eases the focus towards a point of the screen or a node.",
         .accesses = {frame.viewBlock, frame.parameters(parameters), fetch(gpu::depthSlot, buffers.depth),
                      sample(gpu::dofFocusSlot, focus.previous), writeImage(gpu::resultSlot, focus.current)}},
        {.compute = "post/dof/focus.comp"}, glm::ivec2(1));
    return focus.current;
}

float largestRadius(const gpu::View& view, const DofSettings& settings) {
    if (settings.model == DofModel::Lens) return view.orthographic != 0 ? 0 : percentOfHeight(view, settings.maxRadius);
    return percentOfHeight(view,
                           std::min(settings.maxRadius, std::max(settings.region.nearBlur, settings.region.farBlur)));
}

TextureHandle circlesOfConfusion(const Frame& frame, const ShotBuffers& buffers, const DofSettings& settings,
                                 std::optional<TextureHandle> focus, BufferHandle largestSprite) {
    const History circles = frame.graph.history("dof_circle", {frame.view.size, GL_RGBA16F});
    const bool steady = settings.steady && buffers.jittered && buffers.velocity && circles.valid;
    Accesses reads = fetch(gpu::depthSlot, buffers.depth);
    if (focus) reads = {reads, sample(gpu::dofFocusSlot, *focus)};
    if (steady)
        reads = {reads, fetch(gpu::velocitySlot, *buffers.velocity), fetch(gpu::dofCircleSlot, circles.previous)};
    frame.addScreenPass(
        {.name = "dof: circles",
         .description = "Sizes each pixel's circle of confusion, and steadies its edges over time.",
         .accesses = {frame.parameters(circleParameters(frame.view, settings, buffers.stillFrames)), reads,
                      writeImage(gpu::resultSlot, circles.current),
                      writeStorage(gpu::dofLargestSpriteSlot, largestSprite)}},
        {.compute = "post/dof/circle.comp",
         .defines = gl::define("AUTO_FOCUS", int(focus.has_value())) +
                    gl::define("ANTI_ALIASED", int(buffers.antiAliased)) + gl::define("STEADY", int(steady))});
    return circles.current;
}

}  // namespace woodward
