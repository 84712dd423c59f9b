#include "app/viewer/inspector/texture_copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "renderer/gl/read_back.hpp"

namespace woodward {
namespace {

std::string formatName(GLenum format) {
    // clang-format off
    static const std::map<GLenum, std::string> names{
        {GL_R8, "R8"}, {GL_RG8, "RG8"}, {GL_RGBA8, "RGBA8"}, {GL_SRGB8_ALPHA8, "sRGBA8"},
        {GL_R16, "R16"}, {GL_RGBA16, "RGBA16"}, {GL_RGBA16_SNORM, "RGBA16S"},
        {GL_R16F, "R16F"}, {GL_RG16F, "RG16F"}, {GL_RGBA16F, "RGBA16F"}, {GL_R11F_G11F_B10F, "RG11B10F"},
        {GL_R32F, "R32F"}, {GL_RG32F, "RG32F"}, {GL_RGBA32F, "RGBA32F"}, {GL_R32UI, "R32UI"}, {GL_RG32UI, "RG32UI"},
        {GL_DEPTH_COMPONENT32F, "D32F"}, {GL_DEPTH32F_STENCIL8, "D32FS8"}};
    // clang-format on
    const auto found = names.find(format);
    return found != names.end() ? found->second : fmt::format("{:#x}", format);
}

glm::ivec2 levelSize(const gl::TextureShape& shape, int level) {
    return glm::max(shape.size >> level, 1);
}

}  // namespace

std::string shapeText(const gl::TextureShape& shape) {
    std::string text = fmt::format("{} {}x{}", formatName(shape.format), shape.size.x, shape.size.y);
    if (shape.target == GL_TEXTURE_3D) text += fmt::format("x{}", shape.layers);
    if (shape.target == GL_TEXTURE_2D_ARRAY) text += fmt::format(" [{}]", shape.layers);
    if (shape.target == GL_TEXTURE_CUBE_MAP) text += " cube";
    if (shape.target == GL_TEXTURE_CUBE_MAP_ARRAY) text += fmt::format(" cube [{}]", shape.layers / 6);
    return shape.levels > 1 ? fmt::format("{}, {} mips", text, shape.levels) : text;
}

int sliceCount(const gl::TextureShape& shape, int level) {
    if (shape.target == GL_TEXTURE_CUBE_MAP) return 6;
    return shape.target == GL_TEXTURE_3D ? std::max(shape.layers >> level, 1) : shape.layers;
}

void TextureCopy::copy(const gl::Texture& source) {
    const gl::TextureShape& from = source.shape();
    if (empty() || shape() != from) whole_ = gl::Texture(from);
    for (int level = 0; level < from.levels; ++level) {
        const glm::ivec2 size = levelSize(from, level);
        glCopyImageSubData(source.name(), from.target, level, 0, 0, 0, whole_.name(), from.target, level, 0, 0, 0,
                           size.x, size.y, sliceCount(from, level));
    }
    select(level_, slice_);
}

void TextureCopy::clear() {
    whole_ = {};
    plane_ = {};
}

void TextureCopy::select(int level, int slice) {
    level_ = std::clamp(level, 0, shape().levels - 1);
    slice_ = std::clamp(slice, 0, sliceCount(shape(), level_) - 1);
    const gl::TextureShape flat{levelSize(shape(), level_), shape().format};
    if (plane_.name() == 0 || plane_.shape() != flat) plane_ = gl::Texture(flat);
    glCopyImageSubData(whole_.name(), shape().target, level_, 0, 0, slice_, plane_.name(), GL_TEXTURE_2D, 0, 0, 0, 0,
                       flat.size.x, flat.size.y, 1);
}

std::vector<double> TextureCopy::valueAt(glm::ivec2 texel) const {
    if (empty() || texel != glm::clamp(texel, glm::ivec2(0), size() - 1)) return {};
    const gl::FormatInfo format = gl::formatInfo(shape().format);
    const auto read = [&](auto values, GLenum type) {
        glGetTextureSubImage(plane_.name(), 0, texel.x, texel.y, 0, 1, 1, 1, format.layout, type, sizeof values,
                             values.data());
        return std::vector<double>(values.begin(), values.begin() + format.channels);
    };
    return format.integer() ? read(std::array<uint32_t, 4>{}, GL_UNSIGNED_INT) : read(std::array<float, 4>{}, GL_FLOAT);
}

glm::vec2 TextureCopy::fittedRange(int channel) const {
    FloatImage image = gl::readFloats(plane_);
    const bool color = channel < 0 && image.channels > 1;
    std::vector<float>& values = image.values;
    size_t kept = 0;
    for (size_t i = 0; i < values.size(); ++i) {
        const int own = int(i % image.channels);
        if ((channel < 0 ? own < 3 : own == channel) && std::isnormal(values[i])) values[kept++] = values[i];
    }
    if (kept == 0) return {0, 1};
    values.resize(kept);
    const auto ranked = [&](size_t rank) {
        std::ranges::nth_element(values, values.begin() + ptrdiff_t(rank));
        return values[rank];
    };
    const size_t outliers = kept / 50;
    const float low = ranked(outliers);
    const float high = ranked(kept - 1 - outliers);
    if (low < 0) return glm::vec2(-1, 1) * std::max(-low, high);  // Zero is then middle grey.
    constexpr float whiteOverGrey = 4;
    if (color) return {0, image.channels == 2 ? high : std::max(high, whiteOverGrey * ranked(kept / 2))};
    return {low == high ? 0 : std::max(low - (high - low) / 8, 0.0f), high};  // The least value stands out from zero.
}

gpu::TextureLook TextureCopy::suitableLook() const {
    const gl::FormatInfo format = gl::formatInfo(shape().format);
    gpu::TextureLook look{.texelsPerPixel = 1, .channel = format.channels > 1 ? -1 : 0, .high = 1};
    look.hashes = uint32_t(format.integer());
    look.encodesSrgb = uint32_t(shape().format == GL_SRGB8_ALPHA8);
    if (format.bytesPerTexel == format.channels || shape().format == GL_RGBA16) return look;
    const glm::vec2 range = fittedRange(look.channel);
    look.low = range.x;
    look.high = range.y;
    look.encodesSrgb = uint32_t(format.channels >= 3 && range.x == 0);
    return look;
}

void TextureCopy::paint(const gl::Texture& canvas, const gpu::TextureLook& look) {
    graph_.beginFrame(false);
    graph_.addCompute(
        {.name = "show texture",
         .accesses = {graph_.constants(gpu::parametersSlot, look), sample(gpu::shownSlot, graph_.import(plane_)),
                      writeImage(gpu::resultSlot, graph_.import(canvas, "canvas"))}},
        {.compute = "debug/show_texture.comp",
         .defines = gl::define("INTEGERS", int(gl::formatInfo(shape().format).integer()))},
        canvas.shape().size);
    graph_.execute(graph_.textureNames());
}

}  // namespace woodward
