#include "app/viewer/session.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/animation/bounds.hpp"
#include "scenes/choose.hpp"

namespace woodward {
namespace {

/// After a longer jump in time, the last frame is no help to the next.
constexpr double longestSmoothSeek = 0.25;

/// Of the pixels that show something.
std::optional<float> medianDepth(FloatImage depth) {
    std::erase(depth.values, 0.0f);
    if (depth.values.empty()) return std::nullopt;
    const auto middle = depth.values.begin() + std::ssize(depth.values) / 2;
    std::ranges::nth_element(depth.values, middle);
    return *middle;
}

}  // namespace

Session::Session(gl::Device& device, Request request, LoadedScene loaded)
    : request_(std::move(request)),
      loaded_(std::move(loaded)),
      pipeline_(device, scene()),
      clip_(chosenClip(scene(), request_.shot)),
      pose_(scene(), clip_),
      lastInput_(stage(pipeline_, request_.shot)) {
    if (const auto* free = std::get_if<Viewpoint>(&lastInput_.camera)) {
        const Box box = bounds();
        free_.emplace(*free, request_.shot.target.value_or(box.centre()), box.radius());
    } else {
        sceneCamera_ = std::get<size_t>(lastInput_.camera);
    }
}

bool Session::advance(glm::ivec2 size, double seconds, const std::function<void(FrameInput&)>& amend) {
    Shot& shot = request_.shot;
    shot.size = size;
    if (playing() && !cut_) shot.time += seconds;
    if (changed()) refresh();
    if (finished()) return false;

    lastInput_ = frameInput(seconds);
    if (shot.reference) lastInput_.reference = {.index = stillFrames_, .count = *shot.reference};
    if (amend) amend(lastInput_);
    cut_ = false;
    lastSettings_ = loaded_.settings;
    pipeline_.render(lastInput_, lastSettings_);
    ++stillFrames_;
    return true;
}

bool Session::finished() const {
    const Shot& shot = request_.shot;
    if (stillFrames_ == 0 || playing() || changed()) return false;
    const std::optional<int> wanted = shot.reference ? shot.reference : shot.frames;
    return wanted ? stillFrames_ >= *wanted : pipeline_.converged();
}

Request Session::snapshot() const {
    Request request = request_;
    request.load.allowMissingTextures = !warnings().empty();
    Shot& shot = request.shot;
    const Settings& settings = loaded_.settings;
    request.settings.overrides = differences(settings, uneditedSettings());
    shot.play = settings.motionBlur.enabled && (shot.reference || playing());
    shot.camera = free_ ? std::nullopt : std::optional(std::to_string(sceneCamera_));
    shot.eye = free_ ? std::optional(free_->eye()) : std::nullopt;
    shot.target = free_ ? std::optional(free_->pivot()) : std::nullopt;
    if (free_) shot.fovDegrees = std::clamp(glm::degrees(viewpoint().verticalFov), minFovDegrees, maxFovDegrees);
    return request;
}

void Session::setPreset(Preset preset) {
    request_.settings.preset = preset;
    loaded_.settings = uneditedSettings();
}

void Session::setEnvironment(const std::string& source) {
    pipeline_.setEnvironment(source);
    request_.shot.environment = source;
    cut_ = true;
}

void Session::setReference(std::optional<int> samples) {
    request_.shot.reference = samples;
    cut_ = true;
}

std::optional<size_t> Session::sceneCamera() const {
    return free_ ? std::nullopt : std::optional(sceneCamera_);
}

void Session::setSceneCamera(size_t camera) {
    sceneCamera_ = camera;
    free_.reset();
    request_.shot.fovDegrees.reset();
    cut_ = true;
}

FreeCamera& Session::freeCamera() {
    if (!free_) {
        // From outside one turns about the whole scene, and from inside about what is in sight.
        const Box box = bounds();
        const Viewpoint view = viewpoint();
        const glm::dvec3 eye(view.worldFromView[3]);
        const auto depth = glm::clamp(eye, box.min, box.max) == eye ? medianDepth(renderDepth()) : std::nullopt;
        free_.emplace(view, depth ? pointInView(view, {0, 0}, *depth) : box.centre(), box.radius());
    }
    return *free_;
}

void Session::frameAll() {
    const Box box = bounds();
    const glm::dvec2 size(request_.shot.size);
    free_.emplace(framing(box, viewpoint().verticalFov, size.x / size.y), box.centre(), box.radius());
    cut_ = true;
}

void Session::focusAt(glm::dvec2 place) {
    const glm::ivec2 size = request_.shot.size;
    const glm::ivec2 pixel = glm::clamp(glm::ivec2(place * glm::dvec2(size)), glm::ivec2(0), size - 1);
    const float depth = renderDepth().at(pixel.x, pixel.y);
    if (depth <= 0) return;
    const glm::dvec2 offset = (place - 0.5) * glm::dvec2(size) / double(size.y);
    const glm::dvec3 point = pointInView(viewpoint(), offset, depth);
    freeCamera().focusOn(point);
    cut_ = true;
}

Viewpoint Session::viewpoint() const {
    if (free_) return free_->viewpoint();
    Viewpoint view = cameraViewpoint(pose(), sceneCamera_);
    view.verticalFov = sceneCameraFov().value_or(view.verticalFov);
    return view;
}

void Session::setFov(double degrees) {
    request_.shot.fovDegrees = degrees;
    if (free_) free_->setVerticalFov(glm::radians(degrees));
}

void Session::setClip(std::optional<size_t> clip) {
    pipeline_.setClip(clip);
    clip_ = clip;
    pose_ = Pose(scene(), clip);
    request_.shot.animation = clip ? std::to_string(*clip) : "none";
    request_.shot.time = 0;
    cut_ = true;
}

double Session::clipTime() const {
    const double time = std::max(request_.shot.time, 0.0);
    return time > duration() && duration() > 0 ? std::fmod(time, duration()) : std::min(time, duration());
}

void Session::seek(double seconds) {
    seconds = std::clamp(seconds, 0.0, duration());
    cut_ |= std::abs(seconds - clipTime()) > longestSmoothSeek;
    request_.shot.time = seconds;
}

uint64_t Session::newSceneVersion() {
    static uint64_t last = 0;
    return ++last;
}

FrameInput Session::frameInput(double seconds) const {
    const Shot& shot = request_.shot;
    return {.size = shot.size,
            .camera = camera(),
            .verticalFov = sceneCameraFov(),
            .background = shot.background,
            .time = shot.time,
            .elapsed = shot.reference ? 1 / shot.fps : seconds,  // A reference needs it only for the shutter.
            .cut = cut_};
}

FloatImage Session::renderDepth() {
    FrameInput input = frameInput(lastInput_.elapsed);
    input.outputs.emplace_back("depth");
    pipeline_.render(input, loaded_.settings);
    refresh();
    return pipeline_.read("depth");
}

const Pose& Session::pose() const {
    pose_.seek(request_.shot.time);
    return pose_;
}

/// Never empty nor a point, so that speeds can follow it.
Box Session::bounds() const {
    const Box box = posedBounds(pose());
    if (!box.empty() && box.radius() > 0) return box;
    const glm::dvec3 centre = box.empty() ? glm::dvec3(0) : box.centre();
    return {centre - 0.5, centre + 0.5};
}

Settings Session::uneditedSettings() const {
    std::vector<std::string> alreadyReported;
    return SettingLayers{.preset = request_.settings.preset}.resolve(scene(), alreadyReported);
}

CameraChoice Session::camera() const {
    if (free_) return free_->viewpoint();
    return sceneCamera_;
}

std::optional<double> Session::sceneCameraFov() const {
    const std::optional<double>& degrees = request_.shot.fovDegrees;
    return degrees && !free_ ? std::optional(glm::radians(*degrees)) : std::nullopt;
}

bool Session::changed() const {
    const Shot& shot = request_.shot;
    return cut_ || shot.size != lastInput_.size || shot.time != lastInput_.time ||
           shot.background != lastInput_.background || camera() != lastInput_.camera ||
           sceneCameraFov() != lastInput_.verticalFov || loaded_.settings != lastSettings_;
}

}  // namespace woodward
