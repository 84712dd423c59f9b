#pragma once

#include <filesystem>
#include <memory>
#include <vector>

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
        std::vector<KeyPress> keys;
        std::vector<std::filesystem::path> droppedFiles;
    };

    /// With `followMonitor` the size grows on dense screens. Throws DeviceError if there is no display or no GL.
    Window(glm::ivec2 size, bool followMonitor);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Waits up to the given time for anything to happen, and returns the events that Dear ImGui does not handle.
    Events waitForEvents(double seconds);
    /// Ends that wait. Any thread may call it.
    static void wake();
    [[nodiscard]] bool closing() const;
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

    std::unique_ptr<GLFWwindow, Terminate> window_;
    std::optional<gl::Device> device_;
    std::string title_;
    Events events_;
};

}  // namespace woodward
