#include "app/viewer/viewer.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/cli/startup.hpp"
#include "app/viewer/gui.hpp"
#include "app/viewer/inspector/inspector.hpp"
#include "app/viewer/overlay.hpp"

namespace woodward {
namespace {

/// Dear ImGui lays out from the last frame's sizes, so it needs a few frames to settle after an event.
constexpr int settlingFrames = 3;
constexpr double secondsBetweenLoadChecks = 0.05;
/// The length of a frame that follows a sleep, and the most that a slow one may move the camera and the clock.
constexpr double wakingFrameSeconds = 1.0 / 60;
constexpr double longestFrameSeconds = 0.5;

double clockSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Viewer {
public:
    Viewer(Window& window, Request request, LoadedScene loaded)
        : window_(&window), workspace_(window.device(), std::move(request), std::move(loaded), {}) {}

    void run() {
        double lastFrame = clockSeconds();
        while (!window_->closing()) {
            const double sleep = secondsToSleep();
            const Window::Events events = window_->waitForEvents(sleep);
            if (sleep > 0) busyFrames_ = settlingFrames;

            const double now = clockSeconds();
            const double seconds = std::min(now - std::exchange(lastFrame, now), longestFrameSeconds);
            if (!minimised()) drawFrame(events, now, sleep > 0 ? wakingFrameSeconds : seconds);
        }
    }

private:
    [[nodiscard]] bool minimised() const { return glm::any(glm::equal(window_->size(), glm::ivec2(0))); }

    double secondsToSleep() {
        if (minimised()) return INFINITY;
        if (busyFrames_ > 0 || inspector_.busy(workspace_.session())) return 0;
        return workspace_.loading() ? secondsBetweenLoadChecks : overlay_.nextChange() - clockSeconds();
    }

    void drawFrame(const Window::Events& events, double now, double seconds) {
        if (workspace_.poll()) busyFrames_ = settlingFrames;
        Session& session = workspace_.session();
        window_->setTitle(printable(std::filesystem::path(session.request().source).filename().string()) +
                          " - Woodward");
        if (!gui_ || gui_->density() != window_->density()) gui_.emplace(*window_);

        Gui::beginFrame();
        const bool moving = controls_.apply(*window_, events, workspace_, seconds);
        overlay_.draw(workspace_, controls_, now);
        workspace_.dropUnknownFocusNode();
        const bool rendered = inspector_.advance(session, glm::max(window_->size(), 1), seconds);
        inspector_.draw(workspace_, controls_);
        if (std::exchange(controls_.wantsScreenshot, false)) workspace_.saveScreenshot();
        gui_->present(session.pipeline().texture("display"));
        window_->device().check();
        busyFrames_ =
            moving || rendered || Gui::inputActive() || !events.keys.empty() ? settlingFrames : busyFrames_ - 1;
    }

    Window* window_;
    Workspace workspace_;
    std::optional<Gui> gui_;
    Controls controls_;
    Overlay overlay_;
    Inspector inspector_{workspace_.session().request(), Window::wake};
    int busyFrames_ = settlingFrames;
};

}  // namespace

void runViewer(const Request& request) {
    std::optional<Window> window;
    LoadedScene loaded =
        loadWhile(request, [&] { window.emplace(request.shot.size, request.shot.size == Shot().size); });
    Request fitted = request;
    fitted.shot.size = glm::max(window->size(), 1);
    Viewer(*window, std::move(fitted), std::move(loaded)).run();
}

}  // namespace woodward
