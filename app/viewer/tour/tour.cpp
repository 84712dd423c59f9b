#include "app/viewer/tour/tour.hpp"

#include <algorithm>

#include "app/viewer/editing/edits.hpp"

namespace woodward {

void Tour::toggle(Workspace& workspace) {
    if (running()) return workspace.show(*abandon());
    before_ = workspace.session().continuation();
    goTo(workspace, stop_);
}

void Tour::goTo(Workspace& workspace, size_t stop) {
    stop_ = stop;
    switchedOn_ = true;
    workspace.show(stops_[stop].request(true));
}

void Tour::step(Workspace& workspace, int stops) {
    if (running() && stop_ + stops < stops_.size()) goTo(workspace, stop_ + stops);
}

void Tour::switchTo(Workspace& workspace, bool on) {
    if (!running() || std::exchange(switchedOn_, on) == on) return;
    const Request wanted = stops_[stop_].request(on);
    const Request other = stops_[stop_].request(!on);
    Session& session = workspace.session();
    if (workspace.loading() || session.request().source != wanted.source) return workspace.show(wanted);

    std::vector<std::string> alreadyReported;
    const Settings from = other.settings.resolve(session.scene(), alreadyReported);
    const Settings to = wanted.settings.resolve(session.scene(), alreadyReported);
    for (const Assignment& change : differences(to, from)) assign(session.settings(), change);
    if (wanted.shot.reference != other.shot.reference) session.setReference(wanted.shot.reference);

    std::vector<SceneEdit> edits = session.request().load.edits;
    std::erase_if(edits, [&](const SceneEdit& edit) { return std::ranges::count(other.load.edits, edit) > 0; });
    workspace.setEdits(mergedEdits(edits, wanted.load.edits));
}

}  // namespace woodward
