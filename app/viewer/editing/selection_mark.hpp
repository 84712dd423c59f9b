#pragma once

#include "app/viewer/session.hpp"
#include "renderer/graph/frame_graph.hpp"

namespace woodward {

/// Shows in the picture what is selected. It is drawn with the panels, and so is in no screenshot.
class SelectionMark {
public:
    explicit SelectionMark(gl::Device& device) : graph_(device) {}

    /// A line around the selection, the size of the last frame. Null if there is none to show.
    const gl::Texture* outline(const Session& session);

    /// Lays out a ring on the selected node if it has no outline, and with `allLights` a dot on every light.
    static void drawMarkers(const Session& session, bool allLights);

private:
    void render(const Session& session);

    FrameGraph graph_;
    gl::Buffer selectedIds_;
    Selection selection_;
    uint64_t sceneVersion_ = 0;
    uint64_t frame_ = 0;
};

/// The light whose dot is at a place in the picture, from 0 to 1 each way.
std::optional<uint32_t> lightAt(const Session& session, glm::dvec2 place);

}  // namespace woodward
