#include "renderer/gl/headless.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "scenes/import/files.hpp"

namespace woodward::gl {
namespace {

template <class Function>
Function extension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool isHardware(EGLDeviceEXT device) {
    const char* names = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(device, EGL_EXTENSIONS);
    return names == nullptr || std::string_view(names).find("EGL_MESA_device_software") == std::string_view::npos;
}

std::vector<EGLDeviceEXT> devicesByPreference() {
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    if (const auto query = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")) {
        query(EGLint(devices.size()), devices.data(), &count);
    }
    devices.resize(count);
    std::ranges::stable_partition(devices, isHardware);
    return devices;
}

[[noreturn]] void fail(std::string_view what) {
    throw DeviceError(fmt::format("{} (EGL error {:#x})", what, eglGetError()));
}

}  // namespace

/// The display is left initialised, since other contexts of the process may share it.
class Headless::Context {
public:
    Context(EGLDeviceEXT device, bool debug)
        : display_(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr)) {
        if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) fail("its driver did not start");
        if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) fail("it has no desktop OpenGL");
        for (EGLint minor = 6; minor >= 5 && context_ == EGL_NO_CONTEXT; --minor) {
            const std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                                   4,
                                                   EGL_CONTEXT_MINOR_VERSION,
                                                   minor,
                                                   EGL_CONTEXT_OPENGL_DEBUG,
                                                   EGLint(debug),
                                                   EGL_NONE};
            context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        }
        if (context_ == EGL_NO_CONTEXT) fail("it has neither OpenGL 4.6 nor 4.5");
    }
    ~Context() {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    void makeCurrent() const {
        if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
            fail("it cannot render without a surface");
        }
    }

private:
    EGLDisplay display_;
    EGLContext context_ = EGL_NO_CONTEXT;
};

Headless::Headless(bool debug, const std::string& choice) {
    const std::vector<EGLDeviceEXT> candidates = devicesByPreference();
    const bool byIndex = !choice.empty() && choice.find_first_not_of("0123456789") == std::string::npos;
    std::string reasons;
    for (size_t index = 0; index < candidates.size(); ++index) {
        if (byIndex && std::strtoull(choice.c_str(), nullptr, 10) != index) continue;
        try {
            context_ = std::make_unique<Context>(candidates[index], debug);
            context_->makeCurrent();
            device_ = std::make_unique<Device>(eglGetProcAddress);
            const std::string& name = device_->info().renderer;
            if (byIndex || lowerCase(name).find(lowerCase(choice)) != std::string::npos) return;
            throw DeviceError("it is " + name);
        } catch (const DeviceError& error) {
            device_.reset();
            context_.reset();
            reasons += fmt::format("{}device {}: {}", reasons.empty() ? "" : "; ", index, error.what());
        }
    }
    if (candidates.empty()) reasons = "EGL lists none; install a GPU driver, or libegl-mesa0 and libgl1-mesa-dri";
    if (reasons.empty()) reasons = fmt::format("EGL lists {}, counted from 0", candidates.size());
    throw DeviceError(fmt::format("no usable OpenGL device{}: {}", choice.empty() ? "" : " '" + choice + "'", reasons));
}

Headless::~Headless() = default;

void Headless::makeCurrent() const {
    context_->makeCurrent();
}

std::vector<std::string> deviceNames() {
    std::vector<std::string> names(devicesByPreference().size());
    for (size_t index = 0; index < names.size(); ++index) {
        try {
            names[index] = Headless(false, std::to_string(index)).device().info().renderer;
        } catch (const DeviceError& error) {
            names[index] = error.what();
        }
    }
    return names;
}

}  // namespace woodward::gl
