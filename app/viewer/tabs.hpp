// The pages of the viewer's panel.
#pragma once

#include "app/viewer/controls.hpp"

namespace woodward {

void drawSceneTab(Workspace& workspace, Controls& controls);
/// It shows only the settings whose key or help holds `word`.
void drawSettingsTab(Workspace& workspace, Controls& controls, std::string& word);
/// One row of the settings: its name and its control. The inspector uses it too.
void drawSetting(const Setting& setting);

}  // namespace woodward
