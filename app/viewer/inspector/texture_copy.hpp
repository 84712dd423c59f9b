#pragma once

#include <string>

#include "renderer/debug/gpu.hpp"
#include "renderer/graph/frame_graph.hpp"

namespace woodward {

/// Such as "RGBA16F 36x20x64, 5 mips".
std::string shapeText(const gl::TextureShape& shape);
/// The layers, faces or depths that a level has.
int sliceCount(const gl::TextureShape& shape, int level);

/// A copy of any texture, one level and slice of which can be read and painted.
class TextureCopy {
public:
    explicit TextureCopy(gl::Device& device) : graph_(device) {}

    void copy(const gl::Texture& source);
    void clear();
    [[nodiscard]] bool empty() const { return whole_.name() == 0; }
    [[nodiscard]] const gl::TextureShape& shape() const { return whole_.shape(); }

    /// Both are kept within the texture.
    void select(int level, int slice);
    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] int slice() const { return slice_; }
    /// Of that level.
    [[nodiscard]] glm::ivec2 size() const { return plane_.shape().size; }

    /// One number for each channel, as stored. Empty outside the texture.
    [[nodiscard]] std::vector<double> valueAt(glm::ivec2 texel) const;
    /// A range that shows a channel, or with -1 the first three, without regard to zeros and outliers.
    [[nodiscard]] glm::vec2 fittedRange(int channel) const;
    /// A way to show it that suits its format and values.
    [[nodiscard]] gpu::TextureLook suitableLook() const;
    /// Fills an RGBA8 texture.
    void paint(const gl::Texture& canvas, const gpu::TextureLook& look);

private:
    FrameGraph graph_;
    gl::Texture whole_;
    gl::Texture plane_;  // The selected part as a 2D texture, so that one shader shows every kind.
    int level_ = 0;
    int slice_ = 0;
};

}  // namespace woodward
