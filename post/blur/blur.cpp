// The variances of successive blurs add up. That is how each method here meets any sigma, and follows it smoothly.
#include "post/blur/blur.hpp"

#include <algorithm>
#include <cmath>

#include "post/blur/filter.hpp"
#include "post/blur/gpu.hpp"

namespace woodward {
namespace {

using namespace blur;

float gaussian(float distance, float variance) {
    return std::exp(-distance * distance / std::max(2 * variance, 1e-6f));
}

/// A smaller copy of a picture, and the variance in its texels that is still to add before it is enlarged again.
struct Reduced {
    Level level;
    float variance;
};

/// Halves for as long as that leaves at least `leastVariance` to add.
Reduced reduce(Passes& passes, const Level& source, float sigma, float leastVariance) {
    Reduced reduced{source, sigma * sigma};
    float remaining = reduced.variance;
    while ((remaining = (remaining - halvingVariance) / 4) - bilinearVariance >= leastVariance)
        reduced = {passes.halve(reduced.level), remaining - bilinearVariance};
    return reduced;
}

TextureHandle enlarge(Passes& passes, const Level& small, const Level& whole) {
    return (small.extent == whole.extent ? small : passes.blend(small, {{{0, 0}, 1}}, whole)).texture;
}

/// One bilinear tap between two texels stands for both.
Kernel gaussianLine(float variance, glm::vec2 axis) {
    Kernel kernel{{{0, 0}, 1}};
    for (int texel = 1; texel <= int(std::ceil(3 * std::sqrt(variance))); texel += 2) {
        const float outer = gaussian(float(texel + 1), variance);
        const float both = std::max(gaussian(float(texel), variance) + outer, 1e-20f);
        const glm::vec2 offset = axis * (float(texel) + outer / both);
        kernel.insert(kernel.end(), {{offset, both}, {-offset, both}});
    }
    return kernel;
}

Kernel corners(float offset) {
    return squareKernel(std::array{1.0f, 1.0f}, 2 * offset);
}

/// What the dual filter's way down to a level and back adds up to, in texels of level 0 squared.
float dualVariance(int level) {
    constexpr float enlargingVariance = 25.0f / 12;
    return (halvingVariance + enlargingVariance) * (std::exp2(2 * float(level)) - 1) / 3;
}

/// The sum over the levels of `shares[level]` times the dual filter that turns at that level. The shares sum to one.
Level dualPyramid(Passes& passes, const Level& source, std::span<const float> shares) {
    std::vector<Level> levels{source};
    while (levels.size() < shares.size()) levels.push_back(passes.halve(levels.back()));

    Kernel ring = corners(0.5f);
    ring.insert(ring.end(), {{{1, 0}, 0.5f}, {{-1, 0}, 0.5f}, {{0, 1}, 0.5f}, {{0, -1}, 0.5f}});
    Level sum = levels.back();
    float gathered = shares.back();
    for (size_t level = shares.size() - 1; level-- > 0;) {
        const float total = gathered + shares[level];
        sum = passes.blend(sum, ring, levels[level], gathered / total);
        gathered = total;
    }
    return sum;
}

TextureHandle addGather(const Frame& frame, Pass pass, TextureHandle source, gl::ProgramSource program) {
    const gl::TextureShape shape{frame.graph.shape(source).size, frame.graph.shape(source).format};
    const TextureHandle result = frame.graph.createTexture("", shape);
    pass.accesses = {pass.accesses, sample(gpu::blurSourceSlot, source), writeImage(gpu::resultSlot, result)};
    frame.graph.addCompute(std::move(pass), std::move(program), shape.size);
    return result;
}

}  // namespace

TextureHandle gaussian5x5Blur(const Frame& frame, const std::string& name, TextureHandle source, float sigma) {
    Passes passes(frame, name);
    const float variance = std::min(sigma * sigma, 1.0f);
    const float near = gaussian(1, variance);
    const float far = gaussian(2, variance);
    return passes.filter(passes.whole(source), squareKernel(std::array{far, near, 1.0f, near, far}, 1)).texture;
}

TextureHandle gaussianBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma) {
    constexpr float smoothEnoughToEnlarge = 4;
    Passes passes(frame, name);
    auto [level, variance] = reduce(passes, passes.whole(source), sigma, smoothEnoughToEnlarge);
    level = passes.filter(level, gaussianLine(variance, {1, 0}));
    level = passes.filter(level, gaussianLine(variance, {0, 1}));
    return enlarge(passes, level, passes.whole(source));
}

TextureHandle kawaseBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma) {
    constexpr float fourPasses = 6;
    Passes passes(frame, name);
    auto [level, variance] = reduce(passes, passes.whole(source), sigma, fourPasses);
    for (int pass = 0; variance > 0; ++pass) {
        const float offset = std::floor(float(pass) / 2) + 0.5f;  // Each once, and a point would come out lumpy.
        const float added = offset * offset + 0.25f;
        level = passes.blend(level, corners(offset), level, std::min(variance / added, 1.0f));
        variance -= added;
    }
    return enlarge(passes, level, passes.whole(source));
}

TextureHandle dualBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma) {
    int level = 0;
    while (dualVariance(level + 1) < sigma * sigma) ++level;
    const float deeper = (sigma * sigma - dualVariance(level)) / (dualVariance(level + 1) - dualVariance(level));
    std::vector<float> shares(level, 0);
    shares.insert(shares.end(), {1 - deeper, deeper});
    Passes passes(frame, name);
    return dualPyramid(passes, passes.whole(source), shares).texture;
}

TextureHandle mipBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma) {
    Passes passes(frame, name);
    const auto [level, variance] = reduce(passes, passes.whole(source), sigma, 0.1f);
    const Kernel taps = squareKernel(std::array{1.0f, 2.0f, 1.0f}, std::sqrt(2 * variance));
    return passes.blend(level, taps, passes.whole(source)).texture;
}

TextureHandle radialBlur(const Frame& frame, const std::string& name, TextureHandle source, glm::vec2 centre,
                         float spread) {
    // The second pass fills the gaps between the taps of the first.
    constexpr int taps = 12;
    const float length = spread * std::sqrt(12.0f);  // Of an even streak with that deviation.
    for (const auto& [part, step] : {std::pair(": coarse", length / taps), std::pair(": fine", length / taps / taps)}) {
        source = addGather(frame,
                           {.name = name + part,
                            .description = "Averages along the line through the blur's centre.",
                            .accesses = frame.parameters(gpu::RadialBlurParameters{centre, step})},
                           source, {.compute = "post/blur/radial.comp", .defines = gl::define("TAPS", taps)});
    }
    return source;
}

TextureHandle grainyBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma,
                         const Grain& grain) {
    const Accesses guide = grain.depth ? Accesses{frame.viewBlock, fetch(gpu::depthSlot, *grain.depth)} : Accesses{};
    return addGather(
        frame,
        {.name = name + ": grainy blur",
         .description = "Averages a few taps that are turned at random in each pixel.",
         .accesses = {frame.parameters(gpu::GrainyBlurParameters{2 * sigma, grain.frame}), frame.blueNoise, guide}},
        source,
        {.compute = "post/blur/grainy.comp",
         .defines = gl::define("PAIRS", grain.pairs) + (grain.depth ? gl::define("KEEP_TO_SURFACE", 1) : "")});
}

TextureHandle halfSizeGlow(const Frame& frame, const std::string& name, TextureHandle source, float widestSigma,
                           float octaves) {
    // Level n of the half-size picture has a sigma of about 2^(n + 1), and takes the octave around that.
    std::vector<float> shares;
    for (float taken = 0; taken < 1;) {
        const float top = float(shares.size()) + 1.5f;
        const float upToTop = std::clamp(1 - (std::log2(widestSigma) - top) / octaves, 0.0f, 1.0f);
        shares.push_back(upToTop - std::exchange(taken, upToTop));
    }
    Passes passes(frame, name);
    return dualPyramid(passes, passes.halve(passes.whole(source)), shares).texture;
}

}  // namespace woodward
