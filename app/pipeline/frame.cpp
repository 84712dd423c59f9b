// The frame, from top to bottom. The viewer, captures, benchmarks and tests all render this.
// Every pass is listed whether or not it is wanted: the graph drops those that no output needs.
#include "app/pipeline/frame.hpp"

#include "app/pipeline/focus_node.hpp"
#include "app/pipeline/side_view.hpp"
#include "post/ao/ao.hpp"
#include "post/bloom.hpp"
#include "post/blur/screen_blur.hpp"
#include "post/dof/dof.hpp"
#include "post/motion_blur.hpp"
#include "post/tone_map.hpp"
#include "renderer/geometry/cull.hpp"
#include "renderer/lights/debug_view.hpp"
#include "renderer/shading/opaque.hpp"
#include "renderer/transparency/blended.hpp"

namespace woodward {
namespace {

Averaging averagingOf(const FrameInput& input, const Settings& settings) {
    if (input.reference) return Averaging::Reference;
    return settings.taa.enabled ? Averaging::Taa : Averaging::None;
}

}  // namespace

void listFrame(const Frame& frame, GpuScene& scene, const FrameInput& input, const Settings& settings,
               Continuity continuity, Stillness stillness) {
    SceneLights& lights = scene.lights();

    // What is seen, and how it moves.
    const FrameGeometry geometry = scene.geometry().deform(frame);
    const gpu::ZoneSight sight =
        settings.lights.portalCulling ? lights.zones().sightOf(frame.view) : Zones::openSight();
    const Accesses draws = cull(frame, geometry, sight);
    const Prepass prepass = depthPrepass(frame, geometry, draws);
    const Motion motion = motionVectors(frame, prepass);

    // What lights it.
    const bool hasProbes = settings.probes.enabled && !lights.probes().empty();
    const FrameEnvironment environment = scene.importEnvironment(frame.graph, settings.environment, input.background);
    Lighting lighting = scene.importLighting(frame.graph, environment, settings.shading);
    lighting = scene.shadows().update(frame, lighting,
                                      {scene.pose(), scene.world(), geometry, lights, sight.visible, hasProbes,
                                       continuity.pace, continuity.stillFrames},
                                      prepass.depth, settings.shadows);
    const SideViews sideViews(scene, geometry, settings);
    lighting = scene.probes().update(frame, lighting, lights.probes(), scene.world(), continuity.pace, settings.probes,
                                     [&](const Frame& face) { return sideViews.probeFace(face, lighting); });
    const Accesses clusters = assignLights(frame, lights, scene.lightIndices(), sight, settings.lights).reads;
    lighting = lighting.with(clusters);
    surfaceBuffers(frame, geometry, prepass, {.reads = clusters, .defines = lights.defines()});
    const TextureHandle occlusion = ambientOcclusion(frame, prepass.depth, settings.ao, averagingOf(input, settings));

    // Radiance, one sample a pixel.
    const DeferredLobes lobes(frame, false, hasProbes);
    TextureHandle color = shadeOpaque(frame, geometry, draws, prepass,
                                      occludedLighting(lighting, occlusion, settings.ao), lobes, settings.shading.path);
    drawSky(frame, environment, prepass.depth, color);
    applyReflections(frame, lobes, lighting, prepass.depth, {}, color);
    drawBlended(frame, geometry, lighting, prepass.depth, color, motion);

    // Anti-aliasing, and then the post stack.
    if (input.reference) color = averageSamples(frame, color, input.reference->index);
    if (settings.taa.enabled) {
        color = temporalAntiAliasing(frame, {color, prepass.depth, motion.velocity, motion.responsive}, settings.taa,
                                     stillness);
    }
    const ShotBuffers buffers{.depth = prepass.depth,
                              .velocity = motion.velocity,
                              .antiAliased = settings.taa.enabled || input.reference,
                              .jittered = settings.taa.enabled,
                              .stillFrames = stillness.frames,
                              .elapsed = input.reference ? 0 : input.elapsed,
                              .subjectDepth = focusNodeDepth(scene.pose(), scene.world(), frame.view, settings.dof)};
    const TextureHandle display =
        listPostStack(frame, color, buffers, scene.metering(settings.environment, input.background), settings);
    drawDebugView(frame, prepass, lighting, settings.debugView, display);
}

TextureHandle listPostStack(const Frame& frame, TextureHandle color, const ShotBuffers& buffers,
                            const Metering& metering, const Settings& settings) {
    // What a camera does to the light.
    color = depthOfField(frame, color, buffers, settings.dof);
    color = motionBlur(frame, color, buffers, settings.motionBlur);
    const TextureHandle metered = color;  // The meter must not undo a fade.
    color = bloom(frame, color, settings.bloom);
    color = screenBlur(frame, color, settings.blur);
    frame.graph.alias("color", color);

    // The picture for a screen.
    const Exposure exposure = exposureFor(frame, metered, buffers.depth, metering, buffers.elapsed, settings.exposure);
    return toneMap(frame, color, exposure, settings.toneMap);
}

}  // namespace woodward
