// Gives Filament 1.9 a context without a display. Debian builds it for GLX alone and leaves out the header of
// OpenGLPlatform, but exports the factory of its driver. So this class repeats that one's virtual functions, in order.
#pragma once

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <backend/Platform.h>

#include <array>

namespace filament::backend {

class OpenGLPlatform;

struct OpenGLDriverFactory {
    static Driver* create(OpenGLPlatform* platform, void* sharedContext) noexcept;
};

class EglPlatform : public DefaultPlatform {
public:
    [[nodiscard]] int getOSVersion() const noexcept override { return 0; }

    Driver* createDriver(void* /*sharedContext*/) noexcept override {
        const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
        EGLDeviceEXT device = nullptr;
        EGLint count = 0;
        if (queryDevices == nullptr || queryDevices(1, &device, &count) == EGL_FALSE || count == 0) return nullptr;
        display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) return nullptr;
        eglBindAPI(EGL_OPENGL_API);

        constexpr std::array<EGLint, 9> surface{EGL_SURFACE_TYPE,
                                                EGL_PBUFFER_BIT,
                                                EGL_RENDERABLE_TYPE,
                                                EGL_OPENGL_BIT,
                                                EGL_BLUE_SIZE,
                                                8,
                                                EGL_DEPTH_SIZE,
                                                24,
                                                EGL_NONE};
        constexpr std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 1, EGL_NONE};
        eglChooseConfig(display_, surface.data(), &config_, 1, &count);
        if (count == 0) return nullptr;
        context_ = eglCreateContext(display_, config_, EGL_NO_CONTEXT, version.data());
        uint64_t flags = 0;
        SwapChain* placeholder = createHeadlessChain(1, 1, flags);
        makeCurrent(placeholder, placeholder);
        return OpenGLDriverFactory::create(reinterpret_cast<OpenGLPlatform*>(this), nullptr);
    }

    virtual void terminate() {}
    virtual SwapChain* createWindowChain(void* /*window*/, uint64_t& /*flags*/) { return nullptr; }
    virtual SwapChain* createHeadlessChain(uint32_t width, uint32_t height, uint64_t& /*flags*/) {
        const std::array<EGLint, 5> size{EGL_WIDTH, EGLint(width), EGL_HEIGHT, EGLint(height), EGL_NONE};
        return static_cast<SwapChain*>(eglCreatePbufferSurface(display_, config_, size.data()));
    }
    virtual void destroyChain(SwapChain* /*chain*/) {}
    virtual void createDefaultTarget(uint32_t& framebuffer, uint32_t& color, uint32_t& depth) {
        framebuffer = color = depth = 0;
    }
    virtual void makeCurrent(SwapChain* draw, SwapChain* /*read*/) {
        if (current_ != draw) eglMakeCurrent(display_, draw, draw, context_);
        current_ = draw;
    }
    virtual void commit(SwapChain* chain) { eglSwapBuffers(display_, chain); }
    virtual void setPresentationTime(int64_t /*nanoseconds*/) {}
    virtual bool canCreateFence() { return false; }
    // Only fences, streams and external images follow, and none is used.

private:
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLConfig config_ = nullptr;
    EGLContext context_ = EGL_NO_CONTEXT;
    SwapChain* current_ = nullptr;
};

}  // namespace filament::backend
