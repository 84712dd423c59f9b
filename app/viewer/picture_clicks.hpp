#pragma once

#include "app/viewer/workspace.hpp"

namespace woodward {

/// What the next click in the picture does.
enum class ClickTool : uint8_t { Select, Focus, BlurCentre };

/// Sets the focus or the radial blur's centre at a place in the picture, from 0 to 1 each way, and turns that effect
/// on. Returns false if there is nothing there to focus on.
bool clickWith(ClickTool tool, Workspace& workspace, glm::dvec2 place);

}  // namespace woodward
