#include "renderer/gl/device.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace woodward::gl {
namespace {

std::string text(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

size_t limit(GLenum name) {
    GLint64 value = 0;
    glGetInteger64v(name, &value);
    return value;
}

std::filesystem::path programCacheFolder() {
    if (const char* own = std::getenv("WOODWARD_CACHE")) return own;
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0') {
        return std::filesystem::path(cache) / "woodward";
    }
    const char* home = std::getenv("HOME");
    return home != nullptr ? std::filesystem::path(home) / ".cache/woodward" : "";
}

}  // namespace

Device::Device(GLADloadfunc load) {
    if (gladLoadGL(load) == 0) throw DeviceError("OpenGL could not be loaded");
    info_ = {.vendor = text(GL_VENDOR), .renderer = text(GL_RENDERER), .version = text(GL_VERSION)};
    const bool hasAnisotropy = GLAD_GL_VERSION_4_6 != 0 || GLAD_GL_ARB_texture_filter_anisotropic != 0;
    if (GLAD_GL_VERSION_4_5 == 0 || GLAD_GL_ARB_shader_draw_parameters == 0 || !hasAnisotropy) {
        throw DeviceError(fmt::format(
            "{} has OpenGL {}, not 4.6, or 4.5 with ARB_shader_draw_parameters and ARB_texture_filter_anisotropic",
            info_.renderer, info_.version));
    }
    info_.software = info_.renderer.find("llvmpipe") != std::string::npos;
    info_.maxTextureSize = int(limit(GL_MAX_TEXTURE_SIZE));
    info_.maxBufferTexels = limit(GL_MAX_TEXTURE_BUFFER_SIZE);
    info_.maxStorageBytes = limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE);
    programs_.emplace(info_.renderer + info_.version, programCacheFolder(), define("SOFTWARE", int(info_.software)));

    glDebugMessageCallback(onMessage, this);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    for (const GLenum type : {GL_DEBUG_TYPE_ERROR, GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR}) {
        glDebugMessageControl(GL_DEBUG_SOURCE_API, type, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    }
    glEnable(GL_DEBUG_OUTPUT);
    if ((limit(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_DEBUG_BIT) != 0) glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Device::~Device() {
    glDebugMessageCallback(nullptr, nullptr);
}

void Device::onMessage(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                       const GLchar* text, const void* self) {
    const auto& device = *static_cast<const Device*>(self);
    const std::scoped_lock lock(device.errorMutex_);
    if (device.firstError_.empty()) device.firstError_ = text;
}

void Device::check() {
    const GLenum code = glGetError();
    const std::scoped_lock lock(errorMutex_);
    if (code == GL_NO_ERROR && firstError_.empty()) return;
    const std::string message = firstError_.empty() ? fmt::format("error {:#x}", code) : firstError_;
    firstError_.clear();
    while (glGetError() != GL_NO_ERROR && code != GL_CONTEXT_LOST) continue;  // The rest follow from the first.
    if (code == GL_OUT_OF_MEMORY) throw DeviceError(info_.renderer + " has too little memory for this scene and size");
    throw DeviceError(fmt::format("{} failed: {}", info_.renderer, message));
}

}  // namespace woodward::gl
