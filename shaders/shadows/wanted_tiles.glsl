// The tiles of the cascades that are worth drawing.
#include "shaders/shared/raster.h"
#include "shaders/shared/wanted_tiles.h"

layout(std430, binding = wantedTilesSlot) buffer WantedBlock { uint wantedTiles[]; };

uint placeOfTile(uint map, ivec2 tile) { return uint((int(map) * mostTilesAcross + tile.y) * mostTilesAcross + tile.x); }
