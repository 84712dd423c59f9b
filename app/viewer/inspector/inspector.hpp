#pragma once

#include <functional>
#include <memory>

#include "app/viewer/controls.hpp"

namespace woodward {

/// The frame inspector, as the viewer's loop sees it. It also draws the legends of debug views, and reloads shaders.
class Inspector {
public:
    /// `wake` ends the loop's sleep. Any thread may call it.
    Inspector(gl::Device& device, const Request& request, const std::function<void()>& wake);
    ~Inspector();
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;

    /// Takes the place of Session::advance, which it holds back while the frame is stopped.
    bool advance(Session& session, glm::ivec2 size, double seconds);
    /// Whether the loop must keep turning. Takes the place of !Session::finished.
    [[nodiscard]] bool busy(const Session& session) const;
    /// Lays out its windows, after advance(). The picture is taken to be stretched over the whole window.
    void draw(Workspace& workspace, Controls& controls);
    /// Adds to the picture, once that is laid out.
    void drawOverPicture(const Controls& controls);

    /// How much of the window's right side it covers, in Dear ImGui's units.
    [[nodiscard]] static float width(const Controls& controls);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace woodward
