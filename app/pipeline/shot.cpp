#include "app/pipeline/shot.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <map>

#include "renderer/view.hpp"
#include "scenes/animation/bounds.hpp"
#include "scenes/choose.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

Viewpoint freeViewpoint(const Shot& shot, const Pose& pose, const std::optional<Box>& subject) {
    const double fov = shot.fovDegrees ? glm::radians(*shot.fovDegrees) : Viewpoint().verticalFov;
    if (shot.eye && shot.target) return lookAt(*shot.eye, *shot.target, fov);
    const Box bounds = subject ? *subject : posedBounds(pose);
    const Viewpoint framed = framing(bounds, fov, double(shot.size.x) / shot.size.y);
    if (!shot.eye && !shot.target) return framed;
    const glm::dvec3 centre = bounds.empty() ? glm::dvec3(0) : bounds.centre();
    return lookAt(shot.eye.value_or(glm::dvec3(framed.worldFromView[3])), shot.target.value_or(centre), fov);
}

bool showsWholeScene(const Pose& pose, size_t camera, glm::ivec2 size) {
    const Viewpoint view = cameraViewpoint(pose, camera);
    const WorldScale world(posedBounds(pose));
    const glm::mat4 clipFromWorld = makeView(view, view, {}, size, world).clipFromWorld;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
        const glm::vec4 clip = clipFromWorld * glm::vec4(glm::mix(world.bounds.min, world.bounds.max, high), 1);
        if (std::max({std::abs(clip.x), std::abs(clip.y), clip.z}) > clip.w || clip.z < 0) return false;
    }
    return true;
}

bool usesSceneCamera(const Shot& shot, const Pose& pose) {
    if (shot.eye || shot.target) return false;
    if (shot.camera) return true;
    const Scene& scene = pose.scene();
    return !scene.cameras.empty() && (!scene.camerasMayBeStock || showsWholeScene(pose, 0, shot.size));
}

void checkShot(const Shot& shot) {
    for (const int count : {shot.frames.value_or(1), shot.reference.value_or(1)}) {
        if (count < 1 || count > maxShotFrames)
            throw InputError("a shot has from 1 to {} frames, not {}", maxShotFrames, count);
    }
}

int framesToConverge(const Shot& shot, const TaaSettings& taa) {
    if (!taa.enabled) return 1;
    return (shot.play ? 24 : 32) * (taa.checkerboard ? 2 : 1);
}

/// Renders the frame that lies `before` frames before the last of a shot.
void renderFrame(Pipeline& pipeline, FrameInput input, const Shot& shot, const Settings& settings, int before,
                 const CameraMove& move = {}) {
    input.index = -before;
    if (shot.reference) {
        input.reference = {*shot.reference - 1 - before % *shot.reference, *shot.reference};
    } else if (shot.play) {
        input.time -= before / shot.fps;
    }
    if (move) move(input);
    pipeline.render(input, settings);
}

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace

std::optional<size_t> chosenClip(const Scene& scene, const Shot& shot) {
    if (shot.animation == "none" || (!shot.animation && scene.clips.empty())) return std::nullopt;
    return chooseByIndexOrName(shot.animation.value_or("0"), namesOf(scene.clips), "animation");
}

FrameInput aim(Pipeline& pipeline, const Shot& shot, const std::optional<Box>& subject) {
    const Scene& scene = pipeline.pose().scene();
    FrameInput input{
        .size = shot.size, .background = shot.background, .time = shot.time, .elapsed = shot.play ? 1 / shot.fps : 0};
    pipeline.setClip(chosenClip(scene, shot));
    Pose pose(scene, chosenClip(scene, shot));  // Not the pipeline's, which is wherever the last shot left it.
    if (!usesSceneCamera(shot, pose)) {
        pose.seek(shot.time);
        input.camera = freeViewpoint(shot, pose, subject);
    } else {
        input.camera = shot.camera ? chooseByIndexOrName(*shot.camera, namesOf(scene.cameras), "camera") : 0;
        if (shot.fovDegrees) input.verticalFov = glm::radians(*shot.fovDegrees);
    }
    return input;
}

FrameInput stage(Pipeline& pipeline, const Shot& shot) {
    FrameInput input = aim(pipeline, shot);
    pipeline.setEnvironment(shot.environment);
    return input;
}

void renderUpTo(Pipeline& pipeline, FrameInput last, const Shot& shot, const Settings& settings,
                const CameraMove& move) {
    checkShot(shot);
    if (shot.reference && std::ranges::count(last.outputs, "velocity") > 0) {
        throw InputError("a reference has no last frame, and so no velocity");
    }
    const int frames = shot.reference.value_or(shot.frames.value_or(framesToConverge(shot, settings.taa)));
    last.cut = true;
    if (shot.play && frames == 1) {
        // A lone frame still needs one before it, to have motion. With no outputs, that one draws nothing.
        FrameInput earlier = last;
        earlier.outputs.clear();
        renderFrame(pipeline, earlier, shot, settings, 1, move);
        last.cut = false;
    }
    for (int before = frames - 1; before >= 0; --before) {
        renderFrame(pipeline, last, shot, settings, before, move);
        last.cut = false;
    }
}

void capture(Pipeline& pipeline, const Shot& shot, const Settings& settings, const std::vector<std::string>& outputs) {
    FrameInput input = stage(pipeline, shot);
    input.outputs = outputs;
    renderUpTo(pipeline, input, shot, settings);
}

BenchResult bench(Pipeline& pipeline, const Shot& shot, const Settings& settings) {
    checkShot(shot);
    FrameInput input = stage(pipeline, shot);
    BenchResult result{.frames = shot.frames.value_or(100)};
    const auto render = [&](int before) { renderFrame(pipeline, input, shot, settings, before); };

    constexpr int warmUpFrames = 3;
    for (int i = warmUpFrames; i > 0; --i) {
        render(result.frames - 1 + i);
        glFinish();
    }
    result.frameMilliseconds = millisecondsOf([&] {
                                   for (int before = result.frames - 1; before >= 0; --before) render(before);
                                   glFinish();
                               }) /
                               result.frames;

    // Timing single frames and passes stalls the device, so they get frames of their own.
    std::vector<double> cpu;
    std::map<std::string, std::vector<double>> passes;
    for (int before = std::min(result.frames, 15) - 1; before >= 0; --before) {
        input.timePasses = false;
        cpu.push_back(millisecondsOf([&] { render(2 * before + 1); }));
        input.timePasses = true;
        render(2 * before);
        result.passes = pipeline.passes();
        for (const PassRecord& pass : result.passes) passes[pass.name].push_back(pass.milliseconds);
    }
    result.cpuMilliseconds = median(cpu);
    for (PassRecord& pass : result.passes) pass.milliseconds = median(passes[pass.name]);
    pipeline.device().check();

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    result.peakProcessBytes = size_t(usage.ru_maxrss) * 1024;
    result.gpuBytes = gl::allocatedBytes();
    return result;
}

}  // namespace woodward
