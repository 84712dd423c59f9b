#pragma once

#include <cstdlib>
#include <future>

#include "app/cli/request.hpp"
#include "app/cli/text.hpp"
#include "renderer/gl/headless.hpp"

namespace woodward {

/// Loads the scene on another thread while this one makes a GL context. If both fail, the scene's error wins.
template <class MakeContext>
LoadedScene loadWhile(const Request& request, const MakeContext& makeContext) {
    std::future<LoadedScene> loading = std::async(std::launch::async, loadRequest, std::cref(request));
    try {
        makeContext();
    } catch (const gl::DeviceError&) {
        loading.get();
        throw;
    }
    return loading.get();
}

inline void printWarnings(const LoadedScene& loaded) {
    for (const std::string& warning : loaded.warnings) printMessage("warning: " + warning);
}

/// The system frees a scene and a context far faster than their destructors do.
[[noreturn]] inline void exitWithoutTeardown(int status = EXIT_SUCCESS) {
    std::_Exit(status);
}

/// A requested scene on a device without a window.
struct HeadlessScene {
    explicit HeadlessScene(const Request& request, const std::string& device = {})
        : loaded(loadWhile(request, [&] { context.emplace(false, device); })),
          pipeline(context->device(), *loaded.scene) {
        loaded.scene->images = {};  // The device has them now, and the frame's buffers can take their memory.
    }

    std::optional<gl::Headless> context;
    LoadedScene loaded;
    Pipeline pipeline;
};

}  // namespace woodward
