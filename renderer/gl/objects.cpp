#include "renderer/gl/objects.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <stdexcept>

namespace woodward::gl {
namespace {

std::atomic<size_t> totalBytes = 0;

template <class Create, class... Target>
GLuint create(Create function, Target... target) {
    GLuint name = 0;
    function(target..., 1, &name);
    return name;
}

size_t textureBytes(const TextureShape& shape) {
    size_t texels = 0;
    for (int level = 0; level < shape.levels; ++level) {
        const glm::ivec2 size = glm::max(shape.size >> level, 1);
        texels += size_t(size.x) * size.y;
    }
    return texels * formatInfo(shape.format).bytesPerTexel * (shape.target == GL_TEXTURE_CUBE_MAP ? 6 : shape.layers);
}

}  // namespace

void destroy(Kind kind, GLuint name) {
    switch (kind) {
        case Kind::Buffer: glDeleteBuffers(1, &name); break;
        case Kind::Texture: glDeleteTextures(1, &name); break;
        case Kind::Sampler: glDeleteSamplers(1, &name); break;
        case Kind::Framebuffer: glDeleteFramebuffers(1, &name); break;
        case Kind::VertexArray: glDeleteVertexArrays(1, &name); break;
        case Kind::Query: glDeleteQueries(1, &name); break;
        case Kind::Shader: glDeleteShader(name); break;
        case Kind::Program: glDeleteProgram(name); break;
    }
}

Framebuffer makeFramebuffer() {
    return Framebuffer(create(glCreateFramebuffers));
}

VertexArray makeVertexArray() {
    return VertexArray(create(glCreateVertexArrays));
}

Query makeTimestampQuery() {
    return Query(create(glCreateQueries, GL_TIMESTAMP));
}

Sampler makeSampler(const SamplerState& state) {
    Sampler sampler(create(glCreateSamplers));
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, state.magnify);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, state.minify);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, state.wrapU);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, state.wrapV);
    return sampler;
}

size_t allocatedBytes() {
    return totalBytes;
}

Allocation::Allocation(size_t bytes) : bytes_(bytes) {
    totalBytes += bytes_;
}

Allocation::~Allocation() {
    totalBytes -= bytes_;
}

Buffer::Buffer(size_t bytes, GLenum texelFormat, GLbitfield flags)
    : buffer_(create(glCreateBuffers)),
      texelFormat_(texelFormat),
      allocation_(std::max<size_t>(bytes, 256)) {  // GL has no empty buffers, and a bound block holds one element.
    glNamedBufferStorage(name(), GLsizeiptr(allocation_.bytes()), nullptr, flags);
    if (texelFormat == GL_NONE) return;
    texture_ = Object<Kind::Texture>(create(glCreateTextures, GL_TEXTURE_BUFFER));
    glTextureBuffer(texture(), texelFormat, name());
}

void Buffer::fillBytes(std::span<const std::byte> bytes) const {
    if (!bytes.empty()) glNamedBufferSubData(name(), 0, GLsizeiptr(bytes.size()), bytes.data());
}

void Buffer::writeBytes(std::span<const std::byte> bytes, size_t offset) const {
    if (bytes.empty()) return;
    // NVIDIA's driver lets glBufferSubData overtake queued dispatches that read the buffer. A copy keeps its turn.
    const Object<Kind::Buffer> staging(create(glCreateBuffers));
    glNamedBufferData(staging.name(), GLsizeiptr(bytes.size()), bytes.data(), GL_STREAM_DRAW);
    glCopyNamedBufferSubData(staging.name(), name(), 0, GLintptr(offset), GLsizeiptr(bytes.size()));
}

void Buffer::fillWithZeros() const {
    glClearNamedBufferData(name(), GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

int fullLevelCount(glm::ivec2 size) {
    return int(std::bit_width(unsigned(std::max(size.x, size.y))));
}

FormatInfo formatInfo(GLenum format) {
    switch (format) {
        case GL_R8: return {1, 1, GL_RED};
        case GL_RG8: return {2, 2, GL_RG};
        case GL_R16:
        case GL_R16F: return {1, 2, GL_RED};
        case GL_RG16F: return {2, 4, GL_RG};
        case GL_R11F_G11F_B10F: return {3, 4, GL_RGB};
        case GL_R32UI: return {1, 4, GL_RED_INTEGER};
        case GL_R32F: return {1, 4, GL_RED};
        case GL_RG32F: return {2, 8, GL_RG};
        case GL_RG32UI: return {2, 8, GL_RG_INTEGER};
        case GL_RGBA8:
        case GL_SRGB8_ALPHA8: return {4, 4, GL_RGBA};
        case GL_RGBA16:
        case GL_RGBA16_SNORM:
        case GL_RGBA16F: return {4, 8, GL_RGBA};
        case GL_RGBA32F: return {4, 16, GL_RGBA};
        case GL_DEPTH_COMPONENT32F: return {1, 4, GL_DEPTH_COMPONENT};
        case GL_DEPTH32F_STENCIL8: return {1, 8, GL_DEPTH_COMPONENT};
        default: throw std::logic_error("a texture format is missing from formatInfo");
    }
}

Texture::Texture(const TextureShape& shape)
    : texture_(create(glCreateTextures, shape.target)), shape_(shape), allocation_(textureBytes(shape)) {
    if (shape.target != GL_TEXTURE_2D && shape.target != GL_TEXTURE_CUBE_MAP) {
        glTextureStorage3D(name(), shape.levels, shape.format, shape.size.x, shape.size.y, shape.layers);
    } else {
        glTextureStorage2D(name(), shape.levels, shape.format, shape.size.x, shape.size.y);
    }
    const GLint filter = formatInfo(shape.format).integer() ? GL_NEAREST : GL_LINEAR;
    glTextureParameteri(name(), GL_TEXTURE_MAG_FILTER, filter);
    glTextureParameteri(name(), GL_TEXTURE_MIN_FILTER, shape.levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTextureParameteri(name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTextureParameteri(name(), GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

void Texture::write(const void* texels, GLenum type) const {
    glTextureSubImage2D(name(), 0, 0, 0, shape_.size.x, shape_.size.y, formatInfo(shape_.format).layout, type, texels);
}

}  // namespace woodward::gl
