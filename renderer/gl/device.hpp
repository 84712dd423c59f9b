#pragma once

#include <glad/gl.h>

#include <mutex>
#include <optional>
#include <string>

#include "renderer/gl/device_error.hpp"
#include "renderer/gl/program.hpp"

namespace woodward::gl {

struct DeviceInfo {
    std::string vendor;
    std::string renderer;
    std::string version;
    bool software = false;  ///< It runs on the CPU.
    int maxTextureSize = 0;
    size_t maxBufferTexels = 0;
    size_t maxStorageBytes = 0;
};

/// The context that is current on this thread, with the programs that were built for it.
/// It must outlive every GL object, and be destroyed before its context.
class Device {
public:
    /// Loads GL from a 4.6 context, or a 4.5 one with the needed extensions. Throws DeviceError for any other.
    explicit Device(GLADloadfunc load);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] const DeviceInfo& info() const { return info_; }
    ProgramLibrary& programs() { return *programs_; }

    /// Throws DeviceError with the first error that GL has reported since the last check.
    void check();

private:
    static void GLAPIENTRY onMessage(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                                     const GLchar* text, const void* self);

    DeviceInfo info_;
    std::optional<ProgramLibrary> programs_;
    mutable std::mutex errorMutex_;  // Drivers may report from threads of their own.
    mutable std::string firstError_;
};

}  // namespace woodward::gl
