// The blur family. Each takes a texture of any size and float format, and gives one of the same. All are centred and
// sum to one. `name` starts the names of the passes, and `sigma` is the standard deviation along each axis, in texels.
#pragma once

#include "renderer/frame.hpp"

namespace woodward {

/// 25 taps in one pass. It cannot be wider than a sigma of 1.
TextureHandle gaussian5x5Blur(const Frame& frame, const std::string& name, TextureHandle source, float sigma);

/// Across and then down, out to 3 sigma, on a smaller copy if that is far.
TextureHandle gaussianBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma);

/// Passes of four diagonal taps, ever wider (Kawase 2003).
TextureHandle kawaseBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma);

/// Down a pyramid and up again, with a small filter at each step (Bjørge 2015).
TextureHandle dualBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma);

/// Nine taps of a coarse level. Bright points come out a little square.
TextureHandle mipBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma);

/// Streaks towards `centre`, in texels. Their standard deviation is `spread` times the distance to it.
TextureHandle radialBlur(const Frame& frame, const std::string& name, TextureHandle source, glm::vec2 centre,
                         float spread);

struct Grain {
    int pairs = 4;  ///< Of opposite taps.
    int frame = 0;  ///< Turns them, for TAA to average.
    /// With the frame's depth buffer, taps count only if they lie on the pixel's own surface.
    std::optional<TextureHandle> depth;
};

/// A few taps in a disc, turned by the frame's blue noise.
TextureHandle grainyBlur(const Frame& frame, const std::string& name, TextureHandle source, float sigma,
                         const Grain& grain = {});

/// A glow with a sharp peak and a long tail, at half the size: the mean of dual filters whose sigmas lie evenly over
/// the `octaves` below `widestSigma`. One bilinear tap at half a texel's position enlarges it.
TextureHandle halfSizeGlow(const Frame& frame, const std::string& name, TextureHandle source, float widestSigma,
                           float octaves);

}  // namespace woodward
