#include "app/viewer/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace woodward {
namespace {

[[noreturn]] void fail(std::string_view what) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    throw gl::DeviceError(fmt::format("{} ({}); 'woodward capture -o picture.png' renders without a window", what,
                                      reason != nullptr ? reason : "no reason given"));
}

GLFWwindow* openWindow(glm::ivec2 size, bool followMonitor) {
    if (glfwInit() == GLFW_FALSE) fail("there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, int(followMonitor));
    // The window only presents finished pictures.
    for (const int bits : {GLFW_ALPHA_BITS, GLFW_DEPTH_BITS, GLFW_STENCIL_BITS}) glfwWindowHint(bits, 0);
    for (const int minor : {6, 5}) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        if (GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Woodward", nullptr, nullptr)) return window;
    }
    fail("the display has no OpenGL 4.6 or 4.5");
}

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Window(glm::ivec2 size, bool followMonitor) : window_(openWindow(size, followMonitor)) {
    glfwMakeContextCurrent(handle());
    glfwSwapInterval(1);
    device_.emplace(glfwGetProcAddress);
    listen();
}

void Window::listen() {
    using enum Input::Kind;
    glfwSetWindowUserPointer(handle(), this);
    glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
        ownerOf(window).input_.push({Key, key, action, modifiers});
    });
    glfwSetCharCallback(
        handle(), [](GLFWwindow* window, unsigned letter) { ownerOf(window).input_.push({Letter, int(letter)}); });
    glfwSetMouseButtonCallback(handle(), [](GLFWwindow* window, int button, int action, int modifiers) {
        ownerOf(window).input_.push({Button, button, action, modifiers});
    });
    glfwSetCursorPosCallback(handle(), [](GLFWwindow* window, double x, double y) {
        ownerOf(window).input_.push({.kind = Move, .amount{x, y}});
    });
    glfwSetCursorEnterCallback(handle(), [](GLFWwindow* window, int entered) {
        if (entered == GLFW_FALSE) ownerOf(window).input_.push({Leave});
    });
    glfwSetScrollCallback(handle(), [](GLFWwindow* window, double x, double y) {
        ownerOf(window).input_.push({.kind = Wheel, .amount{x, y}});
    });
    glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** paths) {
        ownerOf(window).droppedFiles_.assign(paths, paths + count);
    });
    glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* window) { ownerOf(window).damaged_ = true; });
}

bool Window::waitForEvents(double seconds) {
    const double start = glfwGetTime();
    if (seconds <= 0) {
        glfwPollEvents();
    } else if (std::isinf(seconds)) {
        glfwWaitEvents();
    } else {
        glfwWaitEventsTimeout(seconds);
    }
    const bool endedEarly = glfwGetTime() - start < seconds - 0.002;
    return std::exchange(damaged_, false) || endedEarly || eventsWaiting();
}

Window::Events Window::takeEvents() {
    Events events{.input = input_.nextFrame(), .droppedFiles = std::exchange(droppedFiles_, {})};
    for (const Input& input : events.input) {
        const bool chord = (input.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0;
        if (input.kind != Input::Kind::Key || input.action == GLFW_RELEASE || chord) continue;
        events.keys.push_back({input.code, input.action == GLFW_REPEAT});
    }
    return events;
}

void Window::wake() {
    glfwPostEmptyEvent();
}

bool Window::closing() const {
    return glfwWindowShouldClose(window_.get()) != 0;
}

void Window::hide() {
    glfwHideWindow(handle());
}

bool Window::held(int key) const {
    return glfwGetKey(window_.get(), key) == GLFW_PRESS;
}

glm::ivec2 Window::size() const {
    glm::ivec2 size(0);
    if (glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == 0)
        glfwGetFramebufferSize(window_.get(), &size.x, &size.y);
    return size;
}

float Window::density() const {
    float density = 1;
    glfwGetWindowContentScale(window_.get(), &density, nullptr);
    return density > 0 ? density : 1;
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle(), title.c_str());
}

void Window::Terminate::operator()(GLFWwindow* /*window*/) const {
    glfwTerminate();
}

}  // namespace woodward
