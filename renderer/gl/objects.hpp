// GL objects that delete themselves.
#pragma once

#include <glad/gl.h>
#include <glm/glm.hpp>

#include <span>
#include <utility>

namespace woodward::gl {

enum class Kind : uint8_t { Buffer, Texture, Sampler, Framebuffer, VertexArray, Query, Shader, Program };

void destroy(Kind kind, GLuint name);

template <Kind kind>
class Object {
public:
    Object() = default;
    explicit Object(GLuint name) : name_(name) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() {
        if (name_ != 0) destroy(kind, name_);
    }

    [[nodiscard]] GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    GLuint name_ = 0;
};

using Framebuffer = Object<Kind::Framebuffer>;
using VertexArray = Object<Kind::VertexArray>;
using Query = Object<Kind::Query>;
using Shader = Object<Kind::Shader>;
using Program = Object<Kind::Program>;
using Sampler = Object<Kind::Sampler>;

Framebuffer makeFramebuffer();
VertexArray makeVertexArray();
Query makeTimestampQuery();

struct SamplerState {
    GLint magnify = GL_LINEAR;
    GLint minify = GL_LINEAR_MIPMAP_LINEAR;
    GLint wrapU = GL_CLAMP_TO_EDGE;
    GLint wrapV = GL_CLAMP_TO_EDGE;
};
Sampler makeSampler(const SamplerState& state);

/// Bytes held by all buffers and textures of this process.
size_t allocatedBytes();

/// Counts towards allocatedBytes() while it lives.
class Allocation {
public:
    explicit Allocation(size_t bytes = 0);
    Allocation(Allocation&& other) noexcept : bytes_(std::exchange(other.bytes_, 0)) {}
    Allocation& operator=(Allocation&& other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Allocation();

    [[nodiscard]] size_t bytes() const { return bytes_; }

private:
    size_t bytes_;
};

class Buffer {
public:
    Buffer() = default;
    /// With a texel format, shaders can also reach the buffer as a texture, which may be far larger than a storage
    /// block.
    explicit Buffer(size_t bytes, GLenum texelFormat = GL_NONE, GLbitfield flags = GL_DYNAMIC_STORAGE_BIT);

    template <class Range>
    static Buffer of(const Range& values, GLenum texelFormat = GL_NONE) {
        Buffer buffer(std::size(values) * sizeof(values[0]), texelFormat);
        buffer.fill(values);
        return buffer;
    }

    /// Writes the start of a buffer that no queued command reads as storage.
    template <class Range>
    void fill(const Range& values) const {
        fillBytes(std::as_bytes(std::span(values)));
    }
    /// Overwrites the elements from index `first` on, after the commands that are already queued.
    template <class Range>
    void write(const Range& values, size_t first = 0) const {
        writeBytes(std::as_bytes(std::span(values)), first * sizeof(values[0]));
    }
    void fillWithZeros() const;

    [[nodiscard]] GLuint name() const { return buffer_.name(); }
    [[nodiscard]] size_t bytes() const { return allocation_.bytes(); }
    [[nodiscard]] GLuint texture() const { return texture_.name(); }
    [[nodiscard]] GLenum texelFormat() const { return texelFormat_; }

private:
    void fillBytes(std::span<const std::byte> bytes) const;
    void writeBytes(std::span<const std::byte> bytes, size_t offset) const;

    Object<Kind::Buffer> buffer_;
    Object<Kind::Texture> texture_;
    GLenum texelFormat_ = GL_NONE;
    Allocation allocation_;
};

struct TextureShape {
    glm::ivec2 size{1};
    GLenum format = GL_RGBA16F;
    int levels = 1;
    GLenum target = GL_TEXTURE_2D;
    int layers = 1;  ///< Of an array or a 3D texture. Each cube of an array takes six.

    bool operator==(const TextureShape&) const = default;
};

/// The number of levels down to one texel.
int fullLevelCount(glm::ivec2 size);

struct FormatInfo {
    int channels;
    int bytesPerTexel;
    GLenum layout;  ///< The `format` argument of GL's transfer calls.

    [[nodiscard]] bool integer() const { return layout == GL_RED_INTEGER || layout == GL_RG_INTEGER; }
};
FormatInfo formatInfo(GLenum format);

/// Filters linearly and clamps at its edges, unless a sampler says otherwise.
class Texture {
public:
    Texture() = default;
    explicit Texture(const TextureShape& shape);

    /// Fills the largest level of a 2D texture with values of the given GL type.
    void write(const void* texels, GLenum type) const;

    [[nodiscard]] GLuint name() const { return texture_.name(); }
    [[nodiscard]] const TextureShape& shape() const { return shape_; }

private:
    Object<Kind::Texture> texture_;
    TextureShape shape_;
    Allocation allocation_;
};

}  // namespace woodward::gl
