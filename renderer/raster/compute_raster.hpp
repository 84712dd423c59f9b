// Rasterising in compute shaders, for GPUs whose graphics hardware is small beside their compute units.
#pragma once

#include "renderer/geometry/scene_geometry.hpp"

namespace woodward {

/// Triangles are numbered in 32 bits, across all the views of a pass.
inline constexpr size_t mostRasterTriangles = size_t(1) << 31;

/// Batches that are drawn alike.
struct RasterRun {
    Batch batch;
    std::string defines;  ///< They must say HOLES if isHole() can be true.
};

struct RasterPass {
    std::string name;
    Accesses reads;       ///< What cullViews() returned, and what raster/target.glsl declares.
    std::string defines;  ///< Those of raster/target.glsl.
    size_t views = 1;
    std::vector<RasterRun> runs;
    TextureHandle depth;  ///< R32F. Each view's part is cleared first.
    std::optional<TextureHandle> visibility;
};

void rasteriseInCompute(const Frame& frame, const Batches& batches, const RasterPass& pass);

/// Returns the rasteriser's depth as a depth buffer.
TextureHandle attachableDepth(const Frame& frame, TextureHandle depth);

}  // namespace woodward
