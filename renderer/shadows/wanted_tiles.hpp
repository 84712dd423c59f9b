#pragma once

#include "renderer/frame.hpp"

namespace woodward {

/// Finds the tiles of the suns' cascades that the pixels of `depth` look up, and returns them for drawCasters().
/// Maps without a bit in `sparseMaps` are wanted whole. `shadows` is what shadows/shadow.glsl declares.
Access findWantedTiles(const Frame& frame, const Accesses& shadows, TextureHandle depth, size_t sunCount,
                       uint32_t sparseMaps);

}  // namespace woodward
