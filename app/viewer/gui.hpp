#pragma once

#include <bitset>
#include <span>

#include "app/viewer/window.hpp"

namespace woodward {

/// Dear ImGui on a window, styled for the density of its screen.
class Gui {
public:
    explicit Gui(Window& window);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Shows through a picture that is not opaque.
    static inline const glm::vec4 behindTransparency{0.2f, 0.2f, 0.21f, 1};

    /// The density that it was made for. Another one needs a new Gui.
    [[nodiscard]] float density() const { return density_; }

    /// Whether this frame had input that the layout may still have to follow.
    static bool inputActive();

    void beginFrame(std::span<const Input> input);
    /// Stretches a picture with straight alpha over the window, behind every panel.
    static void addPicture(const gl::Texture& picture);
    /// Shows what was laid out since beginFrame().
    void present();

private:
    void replay(const Input& input);

    Window* window_;
    float density_;
    std::optional<glm::vec2> pointer_;
    std::bitset<3> buttons_;
};

}  // namespace woodward
