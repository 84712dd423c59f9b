#pragma once

#include "app/viewer/controls.hpp"
#include "app/viewer/editing/edit_tab.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {

/// What is drawn over the picture, but for the inspector: the panel, the tour, the file browser and notices.
class Overlay {
public:
    /// `right` is where the inspector begins.
    void draw(Workspace& workspace, Controls& controls, double now, float right);

    /// When it next changes by itself, which may be at infinity.
    [[nodiscard]] double nextChange() const;
    /// How much of the window's left side the panel covers, in Dear ImGui's units.
    [[nodiscard]] static float width(const Controls& controls);

private:
    void drawPanel(Workspace& workspace, Controls& controls);
    void drawNotice(Workspace& workspace, const Controls& controls, double now, ui::Strip strip);

    bool touring_ = false;
    EditTab editTab_;
    std::string settingsWord_;
    std::optional<Notice> notice_;
    double noticeEnd_ = 0;
};

/// A scene's name over a bar, with a button to cancel if there is a workspace to go back to.
void drawLoadProgress(const std::string& source, const LoadProgress::Step& step, Workspace* workspace,
                      ui::Strip strip = {});

}  // namespace woodward
