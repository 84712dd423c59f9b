#pragma once

#include "app/viewer/tour/lessons.hpp"
#include "app/viewer/workspace.hpp"

namespace woodward {

namespace ui {
struct Strip;
}

/// The guided tour: a stop for each lesson.
class Tour {
public:
    explicit Tour(std::span<const Lesson> stops = lessons()) : stops_(stops) {}

    [[nodiscard]] bool running() const { return before_.has_value(); }
    [[nodiscard]] std::span<const Lesson> stops() const { return stops_; }
    [[nodiscard]] size_t stop() const { return stop_; }
    [[nodiscard]] bool switchedOn() const { return switchedOn_; }

    /// Starts where it last ended, or ends and goes back to what was on show before.
    void toggle(Workspace& workspace);
    /// Ends and leaves the picture alone, as when the user opens a scene. Returns what was on show before the tour.
    std::optional<Request> abandon() { return std::exchange(before_, std::nullopt); }

    /// Sets the stop's scene, view and settings, with its technique on.
    void goTo(Workspace& workspace, size_t stop);
    /// Goes on by some stops, if there are that many.
    void step(Workspace& workspace, int stops);
    /// Changes only what the technique needs, and so keeps the view and the user's own settings.
    void switchTo(Workspace& workspace, bool on);

private:
    std::span<const Lesson> stops_;
    std::optional<Request> before_;
    size_t stop_ = 0;
    bool switchedOn_ = true;
};

/// Lays out the words and the buttons of a running tour.
void drawTourCard(Tour& tour, Workspace& workspace, const ui::Strip& strip);

}  // namespace woodward
