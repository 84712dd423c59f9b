#include "renderer/gl/read_back.hpp"

#include <algorithm>
#include <array>

#include "renderer/gl/device_error.hpp"

namespace woodward::gl {
namespace {

template <class Value>
Raster<Value> read(const Texture& texture, int channels, GLenum layout, GLenum type) {
    Raster<Value> image(texture.shape().size.x, texture.shape().size.y, channels);
    glGetTextureImage(texture.name(), 0, layout, type, GLsizei(std::span(image.values).size_bytes()),
                      image.values.data());
    return image;
}

}  // namespace

FloatImage readFloats(const Texture& texture, int mostChannels) {
    const FormatInfo format = formatInfo(texture.shape().format);
    if (format.integer()) {
        const auto integers = read<uint32_t>(texture, format.channels, format.layout, GL_UNSIGNED_INT);
        FloatImage image(integers.width, integers.height, integers.channels);
        std::ranges::copy(integers.values, image.values.begin());
        return image;
    }
    if (format.channels <= mostChannels) return read<float>(texture, format.channels, format.layout, GL_FLOAT);
    constexpr std::array<GLenum, 3> layouts{GL_RED, GL_RG, GL_RGB};
    return read<float>(texture, mostChannels, layouts[mostChannels - 1], GL_FLOAT);
}

ByteImage readBytes(const Texture& texture) {
    return read<uint8_t>(texture, 4, GL_RGBA, GL_UNSIGNED_BYTE);
}

QueuedRead::QueuedRead(const Texture& texture)
    : size_(texture.shape().size),
      pixels_(size_t(size_.x) * size_.y * 4, GL_NONE, GL_MAP_READ_BIT | GL_CLIENT_STORAGE_BIT),
      copied_(nullptr, glDeleteSync) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pixels_.name());
    glGetTextureImage(texture.name(), 0, GL_RGBA, GL_UNSIGNED_BYTE, GLsizei(pixels_.bytes()), nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    copied_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
}

ByteImage QueuedRead::finish() const {
    ByteImage image(size_.x, size_.y);
    constexpr GLuint64 second = 1'000'000'000;
    while (glClientWaitSync(copied_.get(), 0, second) == GL_TIMEOUT_EXPIRED) continue;
    const void* mapped = glMapNamedBufferRange(pixels_.name(), 0, std::ssize(image.values), GL_MAP_READ_BIT);
    if (mapped == nullptr) throw DeviceError("the device failed to hand back a picture");
    std::copy_n(static_cast<const uint8_t*>(mapped), image.values.size(), image.values.begin());
    glUnmapNamedBuffer(pixels_.name());
    return image;
}

}  // namespace woodward::gl
