#pragma once

#include "app/viewer/controls.hpp"

namespace woodward {

/// The scene's outline, and the properties of what is selected in it.
class EditTab {
public:
    void draw(Workspace& workspace, Controls& controls);

private:
    void drawOutline(Session& session, Controls& controls);
    /// Returns whether it opened or closed a node.
    bool drawRow(Session& session, const SceneTree::Row& row);

    SceneTree tree_;
    std::string word_;
    // What the rows were listed for.
    std::string source_;
    uint64_t sceneVersion_ = 0;
    SceneTree::Listing listing_ = SceneTree::Listing::Nodes;
    Selection revealed_;
    int framesToReveal_ = 0;  // A list can scroll only as far as its last frame was long.
};

/// Lays out the fields of the selection, and returns the edits that the user made with them.
std::vector<SceneEdit> drawProperties(Session& session);

}  // namespace woodward
