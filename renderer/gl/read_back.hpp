// Textures as images on the CPU.
#pragma once

#include <memory>

#include "renderer/gl/objects.hpp"
#include "scenes/image/image.hpp"

namespace woodward::gl {

/// The texture's first channels, up to `mostChannels`. Integers become floats of the same value. Waits for the device.
FloatImage readFloats(const Texture& texture, int mostChannels = 4);

/// Waits for the device.
ByteImage readBytes(const Texture& texture);

/// The same as readBytes, in two steps: the device makes its copy in turn, while the caller queues more frames.
class QueuedRead {
public:
    explicit QueuedRead(const Texture& texture);

    /// Waits only for the work that was queued before this read.
    [[nodiscard]] ByteImage finish() const;

private:
    glm::ivec2 size_;
    Buffer pixels_;
    std::unique_ptr<std::remove_pointer_t<GLsync>, PFNGLDELETESYNCPROC> copied_;
};

}  // namespace woodward::gl
