#include "app/pipeline/gpu_scene.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "renderer/sampling/blue_noise.hpp"
#include "renderer/shading/albedo_table.hpp"
#include "scenes/animation/bounds.hpp"
#include "scenes/builtin/studio.hpp"
#include "scenes/image/decode.hpp"

namespace woodward {
namespace {

bool isBuiltIn(const std::string& environment) {
    return environment == "auto" || environment == "studio" || environment == "none" || environment == "white";
}

FloatImage panoramaOf(const std::string& source) {
    if (!isBuiltIn(source)) return readRadianceImage(source);
    if (source == "studio" || source == "auto") return studioEnvironment();
    FloatImage uniform(1, 1);
    std::ranges::fill(uniform.values, source == "white" ? 1 : 0);
    return uniform;
}

/// Beside a scene's own lights, at their strongest in the clip, the studio only fills the shadows.
float fillRadianceFor(const Pose& start, double duration, const Box& bounds) {
    LightLevels strongest = estimateLightLevels(start, bounds);
    if (start.lightsChange()) {
        constexpr int moments = 16;
        Pose pose = start;
        for (int i = 1; i <= moments; ++i) {
            pose.seek(duration * i / moments);
            strongest.typical = std::max(strongest.typical, estimateLightLevels(pose, bounds).typical);
        }
    }
    // It never sinks so far below what glows that nothing else would show.
    return strongest.typical > 0 ? std::max(0.6f * strongest.typical, std::min(strongest.emission / 50, 1.0f)) : 1;
}

}  // namespace

GpuScene::GpuScene(gl::Device& device, const Scene& scene)
    : device_(device),
      clip_(scene.clips.empty() ? std::nullopt : std::optional<size_t>(0)),
      pose_(scene, clip_),
      geometry_(device.info(), scene),
      lights_(scene),
      lightIndices_(lights_.layout().count),
      environmentFills_(!scene.environment),
      albedoTable_(makeAlbedoTable(device)),
      blueNoise_(makeBlueNoiseTexture()) {
    startClip();
}

void GpuScene::setClip(std::optional<size_t> clip) {
    if (std::exchange(clip_, clip) == clip) return;
    takeEdits();
}

void GpuScene::takeEdits() {
    pose_ = Pose(pose_.scene(), clip_);
    startClip();
    shadows_.invalidate();
    probes_.invalidate();
}

void GpuScene::startClip() {
    world_ = WorldScale(posedBounds(pose_, Hidden::Include));
    geometry_.reset(pose_, world_);
    mirrors_ = MirrorPlanes(pose_.scene(), geometry_.meshes(), geometry_.instances());
    lights_.update(pose_, world_);
    levels_ = estimateLightLevels(pose_, world_.sceneBounds());
    fillRadiance_ = fillRadianceFor(pose_, clip_ ? pose_.scene().clips[*clip_].duration : 0, world_.sceneBounds());
}

void GpuScene::setEnvironment(const std::string& source) {
    if (source == environmentSource_ && isBuiltIn(source)) return;  // A file may have changed.
    const std::optional<FloatImage>& own = pose_.scene().environment;
    environment_ = source == "auto" && own ? Environment(device_, *own) : Environment(device_, panoramaOf(source));
    environmentSource_ = source;
    environmentFills_ = source == "auto" && !own;
}

const Environment& GpuScene::environment() {
    if (!environment_) setEnvironment("auto");
    return *environment_;
}

FrameEnvironment GpuScene::importEnvironment(FrameGraph& graph, const EnvironmentSettings& settings,
                                             const Background& background) {
    return environment().import(graph, settings, environmentGain(), background);
}

Lighting GpuScene::importLighting(FrameGraph& graph, const EnvironmentSettings& environment,
                                  const ShadingSettings& settings) {
    return {{importEnvironment(graph, environment, {}).light, sample(gpu::albedoTableSlot, graph.import(albedoTable_))},
            settings.specularFiltering,
            lights_.defines() + gl::define("UNIFORM_ENVIRONMENT", int(this->environment().isUniform()))};
}

bool GpuScene::seek(double time, bool cut) {
    const bool changed = pose_.seek(time);
    geometry_.update(pose_, world_, changed, cut);
    if (changed) lights_.update(pose_, world_, false);
    if (changed && clipChangesLight()) levels_ = estimateLightLevels(pose_, world_.sceneBounds());
    return changed;
}

Metering GpuScene::metering(const EnvironmentSettings& settings, const Background& background) {
    const float ambient = settings.intensity > 0 ? environment().meanRadiance() * environmentGain() : 0;
    constexpr float sunnySide = 6;  // Over the mean of a sky.
    const float lit = std::max({ambient * std::max(settings.intensity, 1.0f), levels_.typical, levels_.nearLamp});
    return {.ambientRadiance = ambient,
            .brightestLit = sunnySide * lit,
            .hasBackground = background ? glm::vec3(*background) != glm::vec3(0) : ambient > 0};
}

float GpuScene::typicalRadiance(const EnvironmentSettings& settings, const Background& background) {
    const float ambient = environment().meanRadiance() * environmentGain() * settings.intensity;
    // These are already the brightest of their kind, and need less room above them.
    const float peak =
        std::max({levels_.emission, levels_.nearLamp, glm::compMax(glm::vec3(background.value_or(glm::vec4(0))))});
    const float radiance = std::max({levels_.typical, ambient, peak / 64});
    return radiance > 0 ? std::clamp(radiance, 1e-20f, 1e20f) : 1;
}

}  // namespace woodward
