// What the pointer and the keys do.
#pragma once

#include "app/viewer/window.hpp"
#include "app/viewer/workspace.hpp"

namespace woodward {

struct Controls {
    bool flying = false;  ///< Dragging turns the head instead of orbiting, and the wheel sets the speed.
    float flySpeed = 1;
    bool panelShown = true;
    bool inspectorShown = false;   ///< While it is, a single click in the picture is the inspector's.
    bool wantsScreenshot = false;  ///< It waits for the frame that shows what the keys before it did.

    /// Applies a frame's input. Returns whether a held key keeps the camera moving.
    bool apply(const Window& window, const Window::Events& events, Workspace& workspace, double seconds);
};

inline constexpr float minFlySpeed = 0.01f;
inline constexpr float maxFlySpeed = 100;

/// Puts the command that captures the present view on the clipboard, and on standard output.
void copyCaptureCommand(Workspace& workspace);

/// Lists the gestures and keys.
void drawControlsTab();

}  // namespace woodward
