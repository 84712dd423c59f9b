#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "app/viewer/input_queue.hpp"
#include "renderer/gl/device.hpp"

struct GLFWwindow;

namespace woodward {

/// A window with a GL device that is current on the thread that made it.
class Window {
public:
    struct KeyPress {
        int key = 0;  ///< As GLFW names it.
        bool repeated = false;
    };
    struct Events {
        std::vector<Input> input;
        std::vector<KeyPress> keys;  ///< Those of `input` that can be shortcuts.
        std::vector<std::filesystem::path> droppedFiles;
    };

    /// With `followMonitor` the size grows on dense screens. Throws DeviceError if there is no display or no GL.
    Window(glm::ivec2 size, bool followMonitor);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Waits up to the given time for anything to happen, and returns whether it did.
    bool waitForEvents(double seconds);
    /// One frame's share of them.
    Events takeEvents();
    [[nodiscard]] bool eventsWaiting() const { return !input_.empty() || !droppedFiles_.empty(); }
    /// Ends that wait. Any thread may call it.
    static void wake();
    [[nodiscard]] bool closing() const;
    void hide();
    [[nodiscard]] bool held(int key) const;

    /// In pixels. It is zero while the window is minimised.
    [[nodiscard]] glm::ivec2 size() const;
    /// Pixels to a unit of the interface.
    [[nodiscard]] float density() const;
    void setTitle(const std::string& title);

    GLFWwindow* handle() { return window_.get(); }
    gl::Device& device() { return *device_; }

private:
    struct Terminate {
        void operator()(GLFWwindow* window) const;
    };

    void listen();

    std::unique_ptr<GLFWwindow, Terminate> window_;
    std::optional<gl::Device> device_;
    std::string title_;
    InputQueue input_;
    std::vector<std::filesystem::path> droppedFiles_;
    bool damaged_ = false;
};

}  // namespace woodward
