#include "app/viewer/session.hpp"

#include <algorithm>
#include <cmath>

#include "app/viewer/editing/edits.hpp"
#include "scenes/animation/bounds.hpp"
#include "scenes/choose.hpp"
#include "scenes/extras/keys.hpp"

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

void askForIds(FrameInput& input) {
    input.outputs.insert(input.outputs.end(), {"id", "depth"});
}

}  // namespace

Session::Session(gl::Device& device, Request request, LoadedScene loaded)
    : request_(std::move(request)),
      loaded_(std::move(loaded)),
      pipeline_(std::make_unique<Pipeline>(device, scene())),
      clip_(chosenClip(scene(), request_.shot)),
      pose_(scene(), clip_),
      lastInput_(stage(*pipeline_, request_.shot)) {
    takeCamera(lastInput_.camera);
}

void Session::takeCamera(const CameraChoice& aimed) {
    free_.reset();
    if (const auto* free = std::get_if<Viewpoint>(&aimed)) {
        const Box box = bounds();
        free_.emplace(*free, request_.shot.target.value_or(box.centre()), box.radius());
    } else {
        sceneCamera_ = std::get<size_t>(aimed);
    }
}

bool Session::advance(glm::ivec2 size, double seconds, const std::function<void(FrameInput&)>& amend) {
    if (throttle_.held && !edited_) return false;  // An edit may have taken the last frame with its pipeline.
    Shot& shot = request_.shot;
    shot.size = size;
    if (playing() && !cut_) shot.time += seconds;
    if (changed()) refresh();
    if (finished()) return false;

    FrameInput input = frameInput(seconds);
    if (shot.reference) input.reference = {.index = stillFrames_, .count = *shot.reference};
    if (stillFrames_ == 0 && selection_ != Selection()) askForIds(input);
    if (amend) amend(input);
    render(std::move(input));
    ++stillFrames_;
    return true;
}

void Session::render(FrameInput input) {
    lastInput_ = std::move(input);
    lastSettings_ = loaded_.settings;
    cut_ = edited_ = false;
    pipeline_->render(lastInput_, lastSettings_);
    ++frameCount_;
}

bool Session::finished() const {
    const Shot& shot = request_.shot;
    if (stillFrames_ == 0 || playing() || changed()) return false;
    const std::optional<int> wanted = shot.reference ? shot.reference : shot.frames;
    return wanted ? stillFrames_ >= *wanted : pipeline_->converged();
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

Request Session::continuation() const {
    Request request = snapshot();
    request.shot.play = request_.shot.play;
    return request;
}

void Session::restage(const Request& request) {
    std::vector<std::string> alreadyReported;
    const Settings settings = resolveRequest(request, scene(), alreadyReported);
    if (request.shot.environment != request_.shot.environment) setEnvironment(request.shot.environment);
    const glm::ivec2 size = request_.shot.size;
    request_.shot = request.shot;
    request_.shot.size = size;
    request_.settings = request.settings;
    loaded_.settings = settings;
    clip_ = chosenClip(scene(), request_.shot);
    pose_ = Pose(scene(), clip_);
    takeCamera(aim(*pipeline_, request_.shot).camera);
    selection_ = {};
    cut_ = true;
}

void Session::continueFrom(const Session& earlier) {
    if (earlier.free_) free_ = earlier.free_;
    const auto kept = [](std::optional<uint32_t> index, const auto& now, const auto& before) {
        return index && *index < now.size() && now[*index].name == before[*index].name ? index : std::nullopt;
    };
    selection_ = {kept(earlier.selection_.node, scene().nodes, earlier.scene().nodes),
                  kept(earlier.selection_.material, scene().materials, earlier.scene().materials)};
}

void Session::edit(std::span<const SceneEdit> edits) {
    if (edits.empty()) return;
    editScene(*loaded_.scene, edits);
    if (std::ranges::all_of(edits, changesOnlyNumbers, &SceneEdit::key)) {
        pipeline_->takeEdits();
    } else {
        auto rebuilt = std::make_unique<Pipeline>(pipeline_->device(), scene());
        rebuilt->setClip(clip_);
        rebuilt->setEnvironment(request_.shot.environment);
        pipeline_ = std::move(rebuilt);
    }
    request_.load.edits = mergedEdits(request_.load.edits, edits);
    pose_ = Pose(scene(), clip_);
    sceneVersion_ = newSceneVersion();
    edited_ = true;
}

void Session::select(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection && selection != Selection() && !hasIds()) refresh();
}

bool Session::hasIds() const {
    const auto has = [&](const char* output) { return std::ranges::count(lastInput_.outputs, output) > 0; };
    return !edited_ && has("id") && has("depth");
}

std::optional<SurfaceHit> Session::hitAt(glm::dvec2 place) {
    renderIds(lastInput_.size);
    const glm::ivec2 size = lastInput_.size;
    const glm::ivec2 pixel = glm::clamp(glm::ivec2(place * glm::dvec2(size)), glm::ivec2(0), size - 1);
    const FloatImage ids = pipeline_->read("id");
    if (ids.at(pixel.x, pixel.y) == 0) return std::nullopt;
    const auto index = [&](int channel) { return uint32_t(ids.at(pixel.x, pixel.y, channel)) - 1; };
    return SurfaceHit{{index(0), index(1)}, pipeline_->read("depth").at(pixel.x, pixel.y)};
}

double Session::subjectDepth() {
    if (const auto hit = hitAt({0.5, 0.5})) return hit->depth;
    if (const auto depth = medianDepth(pipeline_->read("depth"))) return *depth;
    const Box box = bounds();
    return std::max(glm::distance(glm::dvec3(viewpoint().worldFromView[3]), box.centre()), box.radius() / 4);
}

void Session::setPreset(Preset preset) {
    request_.settings.preset = preset;
    loaded_.settings = uneditedSettings();
}

void Session::setEnvironment(const std::string& source) {
    pipeline_->setEnvironment(source);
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
        const bool inside = glm::clamp(eye, box.min, box.max) == eye;
        if (inside) renderIds(frameSize(true));
        const auto depth = inside ? medianDepth(pipeline_->read("depth")) : std::nullopt;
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
    const auto hit = hitAt(place);
    if (!hit) return;
    const glm::dvec2 size(request_.shot.size);
    const glm::dvec3 point = pointInView(viewpoint(), (place - 0.5) * size / size.y, hit->depth);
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
    pipeline_->setClip(clip);
    clip_ = clip;
    pose_ = Pose(scene(), clip);
    request_.shot.animation = clip ? std::to_string(*clip) : "none";
    request_.shot.time = 0;
    cut_ = true;
}

bool Session::canPlay() const {
    return duration() > 0 || !scene().emitters.empty() || hasRipples(scene());
}

double Session::clipTime() const {
    const double time = std::max(request_.shot.time, 0.0);
    return time > duration() && duration() > 0 ? std::fmod(time, duration()) : time;
}

void Session::seek(double seconds) {
    seconds = std::max(duration() > 0 ? std::min(seconds, duration()) : seconds, 0.0);
    cut_ |= std::abs(seconds - clipTime()) > longestSmoothSeek;
    request_.shot.time = seconds;
}

uint64_t Session::newSceneVersion() {
    static uint64_t last = 0;
    return ++last;
}

FrameInput Session::frameInput(double seconds) const {
    const Shot& shot = request_.shot;
    return {.size = frameSize(throttle_.draft),
            .camera = camera(),
            .verticalFov = sceneCameraFov(),
            .background = shot.background,
            .time = shot.time,
            .elapsed = shot.reference ? 1 / shot.fps : seconds,  // A reference needs it only for the shutter.
            .cut = cut_};
}

glm::ivec2 Session::frameSize(bool draft) const {
    const glm::dvec2 size(request_.shot.size);
    constexpr double fewestRows = 120;
    const double reduction = draft ? std::min(throttle_.reduction, std::max(size.y / fewestRows, 1.0)) : 1;
    return glm::max(glm::ivec2(glm::round(size / reduction)), 1);
}

void Session::renderIds(glm::ivec2 size) {
    if (hasIds() && !viewChanged()) return;
    FrameInput input = frameInput(lastInput_.elapsed);
    input.size = size;
    askForIds(input);
    render(std::move(input));
    refresh();
}

const Pose& Session::pose() const {
    pose_.seek(request_.shot.time);
    return pose_;
}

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
    return viewChanged() || frameSize(throttle_.draft) != lastInput_.size;
}

bool Session::viewChanged() const {
    const Shot& shot = request_.shot;
    return cut_ || edited_ || shot.time != lastInput_.time || shot.background != lastInput_.background ||
           camera() != lastInput_.camera || sceneCameraFov() != lastInput_.verticalFov ||
           loaded_.settings != lastSettings_;
}

}  // namespace woodward
