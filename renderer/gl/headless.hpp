#pragma once

#include <memory>
#include <vector>

#include "renderer/gl/device.hpp"

namespace woodward::gl {

/// A GL device without a window, current on the thread that made it.
class Headless {
public:
    /// Tries each EGL device, hardware first. Throws a DeviceError that says why each one failed.
    /// A debug context reports more kinds of error, at the call that caused them.
    /// `choice` narrows them to an index into deviceNames(), or to those with that text in their name.
    explicit Headless(bool debug = false, const std::string& choice = {});
    ~Headless();
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;

    Device& device() { return *device_; }
    /// Needed only after another context has been current on this thread.
    void makeCurrent() const;

private:
    class Context;
    std::unique_ptr<Context> context_;
    std::unique_ptr<Device> device_;
};

/// The name of each EGL device, or why it cannot be used. It leaves no context current.
std::vector<std::string> deviceNames();

}  // namespace woodward::gl
