#include "app/viewer/picture_clicks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace woodward {

bool clickWith(ClickTool tool, Workspace& workspace, glm::dvec2 place) {
    Session& session = workspace.session();
    if (tool == ClickTool::BlurCentre) {
        BlurSettings& blur = session.settings().blur;
        blur.mode = BlurMode::Radial;
        blur.centreX = float(place.x);
        blur.centreY = float(place.y);
        return true;
    }
    const auto hit = session.hitAt(place);
    if (!hit) {
        workspace.notify(Notice::Kind::Done, "There is nothing there to focus on");
        return false;
    }
    DofSettings& dof = session.settings().dof;
    if (dof.mode == DofMode::Off) dof.mode = DofMode::Bokeh;
    dof.focusDistance = std::clamp(hit->depth, 2e-4f, 1e7f);
    dof.autoFocus.onPoint = false;
    dof.autoFocus.node.clear();
    workspace.notify(Notice::Kind::Done, fmt::format("Focused at {:.3g} m, at f/{:.3g}", dof.focusDistance, dof.fStop));
    return true;
}

}  // namespace woodward
