// The frame, from top to bottom. The viewer, captures, benchmarks and tests all render this.
// Every pass is listed whether or not it is wanted: the graph drops those that no output needs.
#include "app/pipeline/frame.hpp"

#include "app/pipeline/focus_node.hpp"
#include "post/ao/ao.hpp"
#include "post/bloom.hpp"
#include "post/blur/screen_blur.hpp"
#include "post/dof/dof.hpp"
#include "post/motion_blur.hpp"
#include "post/tone_map.hpp"
#include "renderer/characters/hair.hpp"
#include "renderer/characters/skin.hpp"
#include "renderer/debug/debug_view.hpp"
#include "renderer/fog/fog.hpp"
#include "renderer/geometry/cull.hpp"
#include "renderer/particles/particles.hpp"
#include "renderer/reflections/mirrors.hpp"
#include "renderer/reflections/ssr.hpp"
#include "renderer/shading/opaque.hpp"
#include "renderer/shadows/sun_mask.hpp"
#include "renderer/transparency/blended.hpp"

namespace woodward {
namespace {

Averaging averagingOf(const FrameInput& input, const Settings& settings) {
    if (input.reference) return Averaging::Reference;
    return settings.taa.enabled ? Averaging::Taa : Averaging::None;
}

enum class ViewKind : uint8_t { Camera, Mirror, Probe };

/// What all views of one frame share.
struct Moment {
    GpuScene& scene;
    const FrameInput& input;
    const Settings& settings;
    FrameGeometry geometry;
    Particles particles;
    bool moving;  // Effects must filter their own noise over time.
};

/// What a view sees, and how it moves.
struct Seen {
    gpu::ZoneSight sight;
    Accesses draws;
    Prepass prepass;
    Motion motion;
};

Seen look(const Frame& frame, const Moment& moment, const gpu::ZoneSight& sight, Movers movers = Movers::Keep) {
    const Accesses draws = cull(frame, moment.geometry, sight, movers);
    const Prepass prepass = depthPrepass(frame, moment.geometry, draws, moment.settings.hair.solidCore);
    return {sight, draws, prepass, motionVectors(frame, moment.geometry, prepass)};
}

/// A probe holds only the solid, directly lit scene. A mirror holds all but other reflections.
Settings settingsOf(ViewKind kind, Settings settings) {
    if (kind != ViewKind::Camera) settings.ssr.enabled = false;
    if (kind == ViewKind::Probe)
        settings.probes.enabled = settings.ao.enabled = settings.fog.enabled = settings.sss.enabled = false;
    return settings;
}

struct Lit {
    TextureHandle color;
    Blended blended;
    Lighting lighting;  // With the view's clusters.
    gpu::ClusterGrid grid;
};

/// The radiance of a view, one sample a pixel.
Lit light(const Frame& frame, ViewKind kind, const Moment& moment, const Seen& seen, Lighting lighting,
          std::span<const MirrorPicture> mirrors = {}) {
    const auto& [scene, input, wanted, geometry, particles, moving] = moment;
    const auto& [sight, draws, prepass, motion] = seen;
    const Settings settings = settingsOf(kind, wanted);
    const Clusters clusters = assignLights(frame, scene.lights(), scene.lightIndices(), sight, settings.lights);
    const ViewFog fog(frame, scene.pose(), scene.world(), settings.fog, moving);
    lighting = fog.dim(lighting.with(clusters.reads));
    surfaceBuffers(frame, geometry, prepass, {.reads = clusters.reads, .defines = scene.lights().defines()});

    // Opaque surfaces.
    const TextureHandle occlusion = ambientOcclusion(frame, prepass.depth, settings.ao, averagingOf(input, settings));
    const DeferredLobes lobes(frame, settings.ssr.enabled || !mirrors.empty(), scene.hasProbes(settings.probes));
    const SkinScattering skin(frame, geometry, settings.sss, averagingOf(input, settings) != Averaging::None);
    Lighting onScreen = occludedLighting(lighting, occlusion, settings.ao);
    if (settings.shading.path == ShadingPath::Forward)
        onScreen = withSunMask(frame, prepass, onScreen, scene.shadows().sunCount());
    const TextureHandle color =
        shadeOpaque(frame, geometry, draws, prepass, onScreen, lobes, settings.shading.path, skin.targets());
    skin.scatter(frame, prepass, color);
    const Background background = kind == ViewKind::Camera ? input.background : std::nullopt;
    drawSky(frame, scene.importEnvironment(frame.graph, settings.environment, background), prepass.depth, color);
    if (kind == ViewKind::Probe) return {color, {}, lighting, clusters.grid};

    // What they reflect.
    const Lighting waiting = lobes.reader(lighting, prepass.depth);
    const SharpReflections sharp{traceReflections(frame, waiting, color, motion.velocity, settings.ssr, moving),
                                 placeMirrors(frame, mirrors, waiting, motion.velocity)};
    applyReflections(frame, lobes, lighting, prepass.depth, sharp, color, motion.responsive);

    // What lies between them and the eye.
    lighting = fog.veil(lighting, prepass.depth, color);
    const HairFringe hair(frame, geometry, draws, lighting, prepass.depth, color, settings.hair);
    const Blended blended =
        drawBlended(frame, geometry, draws, lighting, {prepass.depth, color, motion}, settings.transparency);
    particles.drawSmoke(frame, lighting, {prepass.depth, blended.veil}, color, motion.responsive);
    if (kind != ViewKind::Camera || !settings.taa.enabled)
        particles.drawStreaks(frame, lighting, {prepass.depth, blended.veil}, color);
    hair.addMotion(frame, prepass.depth, motion);
    return {color, blended, lighting, clusters.grid};
}

}  // namespace

CameraPasses listFrame(const Frame& frame, GpuScene& scene, const FrameInput& input, const Settings& settings,
                       Continuity continuity, Stillness stillness) {
    SceneLights& lights = scene.lights();
    const Moment moment{scene,
                        input,
                        settings,
                        scene.geometry().deform(frame, settings.shading),
                        Particles(scene.pose(), scene.world(), input.time, settings.particles),
                        settings.taa.enabled && stillness.frames == 0};
    const FrameGeometry& geometry = moment.geometry;
    const Seen seen =
        look(frame, moment, settings.lights.portalCulling ? lights.zones().sightOf(frame.view) : Zones::openSight());
    const auto& [sight, draws, prepass, motion] = seen;
    const std::vector<SeenMirror> mirrors =
        scene.mirrors().seenBy(frame.view, geometry.instances, lights.zones(), sight.visible, settings.mirrors.limit);

    // Light that every view shares: the environment, shadow maps and probes.
    Lighting lighting = scene.importLighting(frame.graph, settings.environment, settings.shading);
    const bool seenFromElsewhere = scene.hasProbes(settings.probes) || !mirrors.empty();
    lighting =
        scene.shadows().update(frame, lighting,
                               {scene.pose(), scene.world(), geometry, lights, sight.visible, seenFromElsewhere,
                                settings.fog.enabled || !mirrors.empty(), continuity.pace, continuity.stillFrames},
                               prepass.depth, settings.shadows);
    lighting = scene.probes().update(
        frame, lighting, lights.probes(), scene.world(), continuity.pace, settings.probes, [&](const Frame& face) {
            return light(face, ViewKind::Probe, moment,
                         look(face, moment, lights.zones().sightOf(face.view), Movers::Drop), lighting)
                .color;
        });

    // Each mirror's view, and then the camera's.
    const std::vector<MirrorPicture> reflected = drawMirrors(frame, mirrors, [&](const Frame& mirror) {
        const Seen beyond = look(mirror, moment, Zones::openSight());
        return ViewPicture{light(mirror, ViewKind::Mirror, moment, beyond, lighting).color, beyond.motion.velocity};
    });
    auto [color, blended, cameraLighting, grid] = light(frame, ViewKind::Camera, moment, seen, lighting, reflected);

    // Anti-aliasing, and then the post stack.
    const TextureHandle shownDepth = blended.shownDepth(frame, prepass.depth);
    if (input.reference) color = averageSamples(frame, color, input.reference->index);
    if (settings.taa.enabled) {
        color = temporalAntiAliasing(frame, {color, shownDepth, motion.velocity, motion.responsive}, settings.taa,
                                     stillness);
        color = moment.particles.withStreaks(frame, cameraLighting, {prepass.depth, blended.veil}, color);
    }
    const ShotBuffers buffers{.depth = shownDepth,
                              .velocity = motion.velocity,
                              .antiAliased = settings.taa.enabled || input.reference,
                              .jittered = settings.taa.enabled,
                              .stillFrames = stillness.frames,
                              .elapsed = input.reference ? 0 : input.elapsed,
                              .subjectDepth = focusNodeDepth(scene.pose(), scene.world(), frame.view, settings.dof)};
    const TextureHandle display =
        listPostStack(frame, color, buffers, scene.metering(settings.environment, input.background), settings);
    CameraPasses camera{frame, geometry, draws, prepass, cameraLighting, grid, display};
    drawDebugView(camera, settings.debugView);
    return camera;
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
    return toneMap(frame, color, exposure, settings.toneMap, settings.debugView == DebugView::FalseColor);
}

}  // namespace woodward
