// What the pointer and the keys do.
#pragma once

#include "app/viewer/editing/scene_tree.hpp"
#include "app/viewer/files/file_browser.hpp"
#include "app/viewer/picture_clicks.hpp"
#include "app/viewer/tour/tour.hpp"
#include "app/viewer/window.hpp"
#include "app/viewer/workspace.hpp"

namespace woodward {

enum class PanelTab : uint8_t { Scene, Edit, Settings, Help };

struct Controls {
    bool flying = false;  ///< Dragging turns the head instead of orbiting, and the wheel sets the speed.
    float flySpeed = 1;
    bool panelShown = true;
    bool inspectorShown = false;   ///< While it is, a single click in the picture is the inspector's.
    bool wantsScreenshot = false;  ///< It waits for the frame that shows what the keys before it did.
    bool drafts = true;            ///< A slow device may draw small what moves.
    ClickTool tool = ClickTool::Select;
    std::optional<glm::dvec2> click;  ///< In the picture. It waits to see whether a second one follows.
    double clickTime = 0;
    PanelTab tab = PanelTab::Scene;
    std::optional<PanelTab> wantedTab;
    SceneTree::Listing listing = SceneTree::Listing::Nodes;
    FileBrowser browser;
    Tour tour;

    [[nodiscard]] bool showsLights() const {
        return panelShown && tab == PanelTab::Edit && listing == SceneTree::Listing::Lights;
    }
    void openFile(Workspace& workspace, const std::filesystem::path& file);

    /// Applies a frame's input. Returns whether a held key or a waiting click needs more frames.
    bool apply(const Window& window, const Window::Events& events, Workspace& workspace, double seconds);
};

inline constexpr float minFlySpeed = 0.01f;
inline constexpr float maxFlySpeed = 100;

/// Puts the command that captures the present view on the clipboard, and on standard output.
void copyCaptureCommand(Workspace& workspace);

/// Lists the gestures and keys.
void drawControlsTab();

}  // namespace woodward
