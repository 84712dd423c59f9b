#include "app/viewer/viewer.hpp"

#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "app/cli/text.hpp"
#include "app/viewer/editing/selection_mark.hpp"
#include "app/viewer/gui.hpp"
#include "app/viewer/inspector/inspector.hpp"
#include "app/viewer/overlay.hpp"
#include "app/viewer/pacer.hpp"

namespace woodward {
namespace {

/// Dear ImGui lays out from the last frame's sizes, so it needs a few frames to settle after an event.
constexpr int settlingFrames = 3;
constexpr double secondsBetweenLoadChecks = 0.05;
constexpr double secondsBetweenFileChecks = 0.4;
/// The length of a frame that follows a sleep, and the most that a slow one may move the camera and the clock.
constexpr double wakingFrameSeconds = 1.0 / 60;
constexpr double longestFrameSeconds = 0.5;
/// A screenshot that starts from a draft is refined for this many frames.
constexpr int screenshotFrames = 8;

double clockSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Viewer {
public:
    Viewer(Window& window, Request request, LoadedScene loaded, FileTimes files)
        : window_(&window),
          pacer_(window.device().info().software),
          workspace_(window.device(), std::move(request), std::move(loaded), {},
                     {std::move(files), RecentFiles::ofUser(), pacer_.reduction(Pacer::Change::User)}),
          mark_(window.device()) {}

    void run() {
        double lastFrame = clockSeconds();
        while (!window_->closing()) {
            const double due = minimised() ? INFINITY : nextFrameTime();
            const double sleep = std::min(due, nextFileCheck_) - clockSeconds();
            if (window_->waitForEvents(sleep)) busyFrames_ = settlingFrames;

            const double now = clockSeconds();
            checkFiles(now);
            if (minimised() || (busyFrames_ <= 0 && now < due)) continue;
            const double seconds = std::min(now - std::exchange(lastFrame, now), longestFrameSeconds);
            drawFrame(now, sleep > 0 ? wakingFrameSeconds : seconds);
        }
        window_->hide();  // A load, or a sample of the truth, may take seconds to end.
    }

private:
    [[nodiscard]] bool minimised() const { return glm::any(glm::equal(window_->size(), glm::ivec2(0))); }

    void checkFiles(double now) {
        if (now < nextFileCheck_) return;
        nextFileCheck_ = now + secondsBetweenFileChecks;
        if (workspace_.reloadChangedFiles()) busyFrames_ = settlingFrames;
    }

    Pacer::Change change() {
        const Session& session = workspace_.session();
        if (session.viewChanged() || window_->size() != session.request().shot.size) return Pacer::Change::User;
        return session.playing() ? Pacer::Change::Clock : Pacer::Change::None;
    }

    double nextFrameTime() {
        if (busyFrames_ > 0 || window_->eventsWaiting() || controls_.wantsScreenshot) return -INFINITY;
        if (workspace_.loading()) return clockSeconds() + secondsBetweenLoadChecks;
        const bool wanted = inspector_.busy(workspace_.session());
        return std::min(overlay_.nextChange(), wanted ? pacer_.dueTime(change()) : INFINITY);
    }

    void drawFrame(double now, double seconds) {
        if (workspace_.poll()) busyFrames_ = settlingFrames;
        Session& session = workspace_.session();
        window_->setTitle(printable(std::filesystem::path(session.request().source).filename().string()) +
                          " - Woodward");
        if (!gui_ || gui_->density() != window_->density()) gui_.emplace(*window_);

        const Window::Events events = window_->takeEvents();
        gui_->beginFrame(events.input);
        const bool moving = controls_.apply(*window_, events, workspace_, seconds);
        if (!events.input.empty()) {
            pacer_.noteInput(clockSeconds(),
                             events.input.front().kind != Input::Kind::Move || ImGui::GetIO().WantCaptureMouse);
        }
        overlay_.draw(workspace_, controls_, now, ImGui::GetIO().DisplaySize.x - Inspector::width(controls_));
        workspace_.dropUnknownFocusNode();

        const double start = clockSeconds();
        const Pacer::Change cause = controls_.wantsScreenshot ? Pacer::Change::None : change();
        const bool rendered = controls_.wantsScreenshot ? developScreenshot() : advance(cause, seconds);
        inspector_.draw(workspace_, controls_);
        Gui::addPicture(session.pipeline().texture("display"));
        if (const gl::Texture* outline = mark_.outline(session)) Gui::addPicture(*outline);
        SelectionMark::drawMarkers(session, controls_.showsLights());
        inspector_.drawOverPicture(controls_);
        gui_->present();
        window_->device().check();
        if (rendered) pacer_.record(cause, start, clockSeconds());
        busyFrames_ =
            moving || rendered || Gui::inputActive() || !events.input.empty() ? settlingFrames : busyFrames_ - 1;
    }

    /// Renders a frame, if one is needed and the device can spare the time.
    bool advance(Pacer::Change cause, double seconds) {
        Session& session = workspace_.session();
        const bool behind =
            pacer_.slow() && (window_->eventsWaiting() || (workspace_.loading() && cause != Pacer::Change::User));
        session.setThrottle({.reduction = controls_.drafts ? pacer_.reduction(Pacer::Change::User) : 1,
                             .draft = cause != Pacer::Change::None,
                             .held = behind || clockSeconds() < pacer_.dueTime(cause)});
        return inspector_.advance(session, glm::max(window_->size(), 1), seconds);
    }

    /// Takes one step towards a screenshot, with the clock stopped. Returns whether it rendered.
    bool developScreenshot() {
        Session& session = workspace_.session();
        if (screenshotFramesLeft_ == 0) screenshotFramesLeft_ = session.showsDraft() ? screenshotFrames : 1;
        session.setThrottle({.reduction = session.throttle().reduction});
        const glm::ivec2 size = glm::max(window_->size(), 1);
        const bool asItIs =
            session.playing() && !session.showsDraft() && !session.viewChanged() && screenshotFramesLeft_ == 1;
        const bool rendered =
            !asItIs && (inspector_.advance(session, size, 0) || (session.showsDraft() && session.advance(size, 0)));
        if (--screenshotFramesLeft_ == 0 || !rendered) {
            screenshotFramesLeft_ = 0;
            controls_.wantsScreenshot = false;
            workspace_.saveScreenshot();
            busyFrames_ = settlingFrames;
        }
        return rendered;
    }

    Window* window_;
    Pacer pacer_;
    Workspace workspace_;
    SelectionMark mark_;
    std::optional<Gui> gui_;
    Controls controls_;
    Overlay overlay_;
    Inspector inspector_{window_->device(), workspace_.session().request(), Window::wake};
    int busyFrames_ = settlingFrames;
    int screenshotFramesLeft_ = 0;
    double nextFileCheck_ = 0;
};

/// Shows the progress of the first scene. Returns false if the user gives up.
bool awaitScene(Window& window, SceneLoader& loader, const std::string& source) {
    Gui gui(window);
    const auto draw = [&](const LoadProgress::Step& step) {
        gui.beginFrame({});  // Input is kept for the scene.
        drawLoadProgress(source, step, nullptr);
        gui.present();
    };
    while (!loader.ready() && !window.closing()) {
        draw(loader.progress().step());
        window.waitForEvents(secondsBetweenLoadChecks);
    }
    for (int frame = 0; frame < settlingFrames; ++frame) draw(lastLoadStep);
    return !window.closing();
}

}  // namespace

void runViewer(const Request& request) {
    SceneLoader loader;
    loader.start(request.source, request.load);
    const auto takeScene = [&] {
        LoadedScene loaded{.scene = loader.take()};
        loaded.settings = resolveRequest(request, *loaded.scene, loaded.warnings);
        return loaded;
    };

    std::optional<Window> window;
    try {
        window.emplace(request.shot.size, request.shot.size == Shot().size);
    } catch (const gl::DeviceError&) {
        takeScene();  // If both fail, the scene's error wins.
        throw;
    }
    if (!awaitScene(*window, loader, request.source)) return;
    LoadedScene loaded = takeScene();
    Request fitted = request;
    fitted.shot.size = glm::max(window->size(), 1);
    Viewer(*window, std::move(fitted), std::move(loaded), loader.progress().files()).run();
}

}  // namespace woodward
