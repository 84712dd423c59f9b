#include "renderer/shadows/wanted_tiles.hpp"

namespace woodward {
namespace gpu {
#include "shaders/shared/wanted_tiles.h"
}  // namespace gpu

Access findWantedTiles(const Frame& frame, const Accesses& shadows, TextureHandle depth, size_t sunCount,
                       uint32_t sparseMaps) {
    const glm::ivec3 count(gpu::mostTilesAcross, gpu::mostTilesAcross, sunCount * gpu::cascadeCount);
    const BufferHandle tiles = frame.graph.createBuffer(sizeof(uint32_t) * count.x * count.y * count.z);
    frame.graph.addCompute({.name = "cascades reset",
                            .description = "Forgets which tiles of the cascades were looked up.",
                            .accesses = {frame.parameters(sparseMaps), writeStorage(gpu::wantedTilesSlot, tiles)}},
                           {.compute = "shadows/reset_tiles.comp"}, count);
    frame.addScreenPass(
        {.name = "cascades wanted",
         .description = "Marks the tiles of the cascades that this frame's pixels will look up.",
         .accesses = {shadows, sample(gpu::depthSlot, depth), writeStorage(gpu::wantedTilesSlot, tiles)}},
        {.compute = "shadows/want_tiles.comp", .defines = gl::define("SUN_SHADOWS", int(sunCount))});
    return readStorage(gpu::wantedTilesSlot, tiles);
}

}  // namespace woodward
