#include "app/pipeline/pipeline.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "app/pipeline/frame.hpp"
#include "app/pipeline/frame_observer.hpp"
#include "post/lens.hpp"
#include "renderer/gl/read_back.hpp"
#include "renderer/sampling/sequences.hpp"
#include "renderer/shading/opaque.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

/// The settings with `auto` resolved, and with every shortcut off for a reference.
Settings effectiveSettings(Settings settings, const FrameInput& input, const gl::DeviceInfo& device) {
    settings.shading = resolveShading(settings.shading, device);
    if (input.reference) {
        settings.taa.enabled = false;
        settings.shading.specularFiltering = false;
    }
    settings.taa.checkerboard = settings.taa.checkerboard && settings.taa.enabled;
    return settings;
}

Viewpoint viewpointOf(const FrameInput& input, const Pose& pose) {
    const size_t* camera = std::get_if<size_t>(&input.camera);
    if (camera != nullptr && *camera >= pose.cameras().size()) throw InputError("the scene has no camera {}", *camera);
    Viewpoint viewpoint = camera != nullptr ? cameraViewpoint(pose, *camera) : std::get<Viewpoint>(input.camera);
    viewpoint.verticalFov = input.verticalFov.value_or(viewpoint.verticalFov);
    return viewpoint;
}

/// A reference runs its sequences backwards, to end on the centre.
int sampleNumber(const ReferenceSample& reference) {
    return std::max(reference.count - 1 - reference.index, 0);
}

double sampleTime(const FrameInput& input, const MotionBlurSettings& blur) {
    if (!input.reference || !blur.enabled) return input.time;
    return input.time + shutterSample(sampleNumber(*input.reference)) * blur.shutter * input.elapsed;
}

bool samplesLens(const FrameInput& input, const DofSettings& dof) {
    return input.reference && dof.mode != DofMode::Off && dof.model == DofModel::Lens;
}

ViewSample referenceSample(const FrameInput& input, const Viewpoint& viewpoint, const DofSettings& dof, float focus) {
    const int number = sampleNumber(input.reference.value_or(ReferenceSample{}));
    ViewSample sample{.jitter = endlessJitter(number)};
    if (!samplesLens(input, dof) || viewpoint.projection == Projection::Orthographic) return sample;
    sample.lens = apertureSample(dof.aperture, number) * lensRadius(std::tan(viewpoint.verticalFov / 2), dof.fStop);
    sample.focusDistance = focus;
    return sample;
}

/// A reference has no use for the screen's imitation of what it samples. No lens can make a focal region.
Settings withoutSampledEffects(Settings settings, const FrameInput& input) {
    if (samplesLens(input, settings.dof)) settings.dof.mode = DofMode::Off;
    if (input.reference) settings.motionBlur.enabled = false;
    return settings;
}

ViewSample temporalSample(int index, const TaaSettings& taa, Stillness stillness) {
    if (!taa.enabled) return {};
    const int step = taa.checkerboard ? (index + 1) >> 1 : index;  // Both halves of the board get each jitter.
    return {.jitter = stillness.frames > 0 ? endlessJitter(step) : cyclicJitter(step)};
}

/// Textures and highlights are filtered only as far as the gaps between the samples of a pixel call for.
void setPrefiltering(gpu::View& view, const FrameInput& input, const TaaSettings& taa, Stillness stillness) {
    constexpr int jitterCycle = 8;
    const auto samples = float(input.reference ? input.reference->count : std::max(stillness.frames, jitterCycle));
    const float finest = std::max(-0.25f * std::log2(samples), -2.0f);
    if (input.reference) view.mipBias = finest;
    if (taa.enabled) view.mipBias = stillness.frames > jitterCycle ? std::min(taa.mipBias, finest) : taa.mipBias;
    view.sampleVariance = wholePixelVariance / (taa.enabled ? samples : 1);
}

/// It stands still in a scene without ripples, whose picture time alone does not change.
float rippleTimeOf(const Scene& scene, double time) {
    return hasRipples(scene) ? float(glm::mod(time, double(gpu::rippleCycle))) : 0;
}

/// What decides whether a frame shows the same as the one before.
struct Situation {
    Viewpoint viewpoint;
    glm::ivec2 size{0};
    Background background;
    Settings settings;
    float rippleTime = 0;
    double particleTime = 0;

    bool operator==(const Situation&) const = default;
};

bool lightsAlike(const Settings& a, const Settings& b) {
    return a.environment == b.environment && a.shadows == b.shadows;
}

/// For how long nothing has changed.
struct Rest {
    int frames = 0;
    double seconds = 0;
};

bool hasConverged(Rest rest, const FrameInput& input, const Settings& settings) {
    if (input.reference) return sampleNumber(*input.reference) == 0;
    constexpr int enoughSamples = 256;
    const ExposureSettings& exposure = settings.exposure;
    const bool focuses = settings.dof.mode != DofMode::Off && settings.dof.autoFocus.isOn();
    const float slowest = std::max(exposure.ev ? 0 : exposure.adaptation, focuses ? settings.dof.autoFocus.seconds : 0);
    const bool adapted = input.elapsed == 0 || rest.seconds >= 7 * slowest;
    return adapted && rest.frames >= (settings.taa.enabled ? enoughSamples : 1);
}

}  // namespace

bool hasRipples(const Scene& scene) {
    const auto ripples = [](const Material& material) { return material.wetness > 0 && material.ripples > 0; };
    return std::ranges::any_of(scene.materials, ripples);
}

void checkPictureSize(glm::ivec2 size, const gl::DeviceInfo& device) {
    const int longest = std::min(maxPictureSide, device.maxTextureSize);
    if (glm::compMin(size) >= 1 && glm::compMax(size) <= longest && int64_t(size.x) * size.y <= maxPicturePixels)
        return;
    throw InputError("a picture cannot be {}x{}: each side is from 1 to {}, with at most {} pixels in all", size.x,
                     size.y, longest, maxPicturePixels);
}

struct Pipeline::State {
    State(gl::Device& device, const Scene& source) : scene(device, source), graph(device) {}

    /// Keeps the pre-exposure, a power of two, until the light has changed by several stops. Returns whether it moved.
    bool adjustPreExposure(float typicalRadiance, bool cut) {
        const float ideal = std::exp2(std::round(std::log2(4 / typicalRadiance)));
        if (!cut && std::abs(std::log2(ideal / preExposure)) <= 3) return false;
        preExposure = ideal;
        return true;
    }

    void execute(bool timed, FrameObserver* observer) {
        std::vector<std::string> wanted = outputs;
        if (observer != nullptr) observer->extend(*camera, scene, wanted);
        graph.execute(wanted, timed, observer);
        if (observer != nullptr) observer->finish(graph);
    }

    GpuScene scene;
    FrameGraph graph;
    std::optional<CameraPasses> camera;  // With the next two, what a replay needs of the last frame.
    FrameGraph::Bookmark listed;
    std::vector<std::string> outputs;
    Situation last;
    Rest rest;
    Stillness stillness;
    int index = -1;
    float preExposure = 1;
    float referenceFocus = 1;
    bool broken = true;   // The next frame cannot continue the last.
    bool edited = false;  // Less than a cut, so that probes can catch up over the frames of a drag.
    bool skippedColor = false;
    bool converged = false;
};

Pipeline::Pipeline(gl::Device& device, const Scene& scene) : state_(std::make_unique<State>(device, scene)) {}

Pipeline::~Pipeline() = default;

void Pipeline::setClip(std::optional<size_t> clip) {
    state_->scene.setClip(clip);
    state_->broken = true;
}

void Pipeline::takeEdits() {
    state_->scene.takeEdits();
    state_->edited = true;
}

void Pipeline::setEnvironment(const std::string& source) {
    state_->scene.setEnvironment(source);
    state_->broken = true;
}

void Pipeline::render(const FrameInput& input, const Settings& wanted) {
    if (input.reference && input.reference->index == 0) state_->referenceFocus = findFocus(input, wanted);
    renderFrame(input, wanted);
}

float Pipeline::findFocus(FrameInput input, Settings settings) {
    if (!samplesLens(input, settings.dof) || !settings.dof.autoFocus.isOn()) return settings.dof.focusDistance;
    input.reference.reset();
    input.elapsed = 0;
    input.outputs = {"focus"};
    settings.taa.enabled = false;
    renderFrame(input, settings);
    return read("focus").values.front();
}

void Pipeline::renderFrame(const FrameInput& input, const Settings& wanted) {
    checkPictureSize(input.size, device().info());
    State& state = *state_;
    GpuScene& scene = state.scene;
    const Settings settings = effectiveSettings(wanted, input, device().info());
    // Set until this frame has run, so that one that fails is followed by a cut.
    const bool broken = std::exchange(state.broken, true) || input.cut;
    const bool cut = broken || input.size != state.last.size;
    const bool edited = std::exchange(state.edited, false);

    const bool poseChanged = scene.seek(sampleTime(input, settings.motionBlur), cut || edited);
    const bool hasParticles = settings.particles.enabled && !pose().scene().emitters.empty();
    const Situation now{viewpointOf(input, pose()),
                        input.size,
                        input.background,
                        settings,
                        rippleTimeOf(pose().scene(), sampleTime(input, settings.motionBlur)),
                        hasParticles ? input.time : 0};
    const Situation last = std::exchange(state.last, now);
    const bool midReference = input.reference && input.reference->index > 0 && !cut;
    const bool rescaled =
        !midReference &&
        state.adjustPreExposure(scene.typicalRadiance(settings.environment, input.background), cut || edited);
    const bool forget = rescaled || state.skippedColor || settings.shadows != last.settings.shadows;
    const bool still = !forget && !poseChanged && now == last;
    state.rest = still ? Rest{state.rest.frames + 1, state.rest.seconds + input.elapsed} : Rest{};
    state.stillness = {settings.taa.convergeWhenStill ? state.rest.frames : 0, state.stillness.frames};
    state.index = input.index.value_or((state.index + 1) & 0xffffff);
    state.converged = hasConverged(state.rest, input, settings);

    const Pace pace = broken || state.skippedColor ? Pace::Restart
                      : still || input.reference   ? Pace::Unhurried
                                                   : Pace::Moving;
    if (!midReference && ((poseChanged && scene.clipChangesLight()) || !lightsAlike(settings, last.settings)))
        scene.probes().invalidate();

    const ViewSample sample = input.reference
                                  ? referenceSample(input, now.viewpoint, settings.dof, state.referenceFocus)
                                  : temporalSample(state.index, settings.taa, state.stillness);
    gpu::View view = makeView(now.viewpoint, cut ? now.viewpoint : last.viewpoint, sample, input.size, scene.world());
    view.preExposure = state.preExposure;
    view.rippleTime = now.rippleTime;
    setPrefiltering(view, input, settings.taa, state.stillness);
    if (settings.taa.checkerboard) view.checkerSide = settings.shading.path == ShadingPath::Forward ? 2 : 1;
    if (input.reference) view.frameIndex = input.reference->index;
    if (settings.taa.enabled) view.frameIndex = state.index;
    view.checkerParity = state.index & 1;
    scene.geometry().setAnisotropy(settings.shading.anisotropicFiltering);

    state.graph.beginFrame(forget);
    state.camera.emplace(listFrame(Frame(state.graph, view, state.graph.import(scene.blueNoise(), "blue_noise")), scene,
                                   input, withoutSampledEffects(settings, input), Continuity{pace, state.rest.frames},
                                   state.stillness));
    state.listed = state.graph.bookmark();
    state.outputs = input.outputs;
    state.execute(input.timePasses, input.observer);
    state.skippedColor = !state.graph.needed(state.graph.find("color"));
    state.broken = false;
}

bool Pipeline::replay(FrameObserver& observer) {
    State& state = *state_;
    if (std::exchange(state.broken, true)) return false;
    state.graph.rewind(state.listed);
    state.execute(true, &observer);
    state.broken = false;
    return true;
}

const gl::Texture& Pipeline::texture(const std::string& output) const {
    return state_->graph[state_->graph.find(output)];
}

FloatImage Pipeline::read(const std::string& output) const {
    FloatImage image = gl::readFloats(texture(output), output == "velocity"                       ? 2
                                                       : output == "normal" || output == "albedo" ? 3
                                                                                                  : 4);
    device().check();
    if (output != "color") return image;
    for (size_t i = 0; i < image.values.size(); ++i) image.values[i] /= i % 4 == 3 ? 1 : state_->preExposure;
    return image;
}

ByteImage Pipeline::readDisplay() const {
    ByteImage image = gl::readBytes(texture("display"));
    device().check();
    return image;
}

std::vector<std::string> Pipeline::textureNames() const {
    return state_->graph.textureNames();
}

std::vector<PassRecord> Pipeline::passes() const {
    return state_->graph.records();
}

bool Pipeline::converged() const {
    return state_->converged;
}

const Pose& Pipeline::pose() const {
    return state_->scene.pose();
}

gl::Device& Pipeline::device() const {
    return state_->graph.device();
}

}  // namespace woodward
