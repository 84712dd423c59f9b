#pragma once

#include "renderer/geometry/scene_geometry.hpp"
#include "renderer/shadows/tiles.hpp"

namespace woodward {

/// A shadow map that is to be drawn.
struct MapUpdate {
    uint32_t map;
    AtlasTile tile;
};

/// Clears the maps' tiles and draws their casters, from both sides. `maps` holds their records.
/// The compute rasteriser leaves out what is not among `wantedTiles`.
void drawCasters(const Frame& frame, const FrameGeometry& geometry, const std::string& name,
                 std::span<const MapUpdate> updates, BufferHandle maps, TextureHandle atlas,
                 std::optional<Access> wantedTiles = {});

}  // namespace woodward
