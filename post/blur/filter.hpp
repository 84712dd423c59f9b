// The one pass that most blurs are made of: a weighted sum of bilinear taps, at the same, half or a multiple size.
#pragma once

#include "renderer/frame.hpp"

namespace woodward::blur {

struct Tap {
    glm::vec2 offset;  ///< In texels of the source.
    float weight;      ///< Against the other taps.
};
using Kernel = std::vector<Tap>;

/// Weights in proportion to `row` along each axis, `spacing` texels apart.
Kernel squareKernel(std::span<const float> row, float spacing);

/// A picture at some level of a pyramid. A texel covers exactly two of the level before, so that nothing shifts or
/// beats at odd sizes, and the picture may then end inside the last one.
struct Level {
    TextureHandle texture;
    glm::vec2 extent;  ///< Of the picture, in texels.
};

/// Adds the passes of one blur, and numbers their names.
class Passes {
public:
    Passes(const Frame& frame, std::string name) : graph_(frame.graph), name_(std::move(name)) {}

    [[nodiscard]] Level whole(TextureHandle texture) const { return {texture, graph_.shape(texture).size}; }

    Level filter(const Level& source, const Kernel& kernel);
    Level halve(const Level& source);
    /// Filters `source` to the size of `base`, and mixes the two. Only `share` of the result is from `source`.
    Level blend(const Level& source, const Kernel& kernel, const Level& base, float share = 1);
    /// Multiplies colour, but not alpha.
    Level scale(const Level& source, float gain);

private:
    struct Output {
        glm::vec2 extent;
        std::string_view description;
        std::optional<TextureHandle> base;
        float baseWeight = 0;
        float gain = 1;
    };
    Level add(const Level& source, const Kernel& kernel, const Output& output);

    FrameGraph& graph_;
    std::string name_;
    int count_ = 0;
};

/// What halving and one bilinear tap add to a blur's variance along each axis, in texels of their source squared.
constexpr float halvingVariance = 0.75f;
constexpr float bilinearVariance = 1.0f / 6;

}  // namespace woodward::blur
