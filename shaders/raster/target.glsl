// What the rasteriser draws into: the camera's view or, with SHADOW_MAP, one of several shadow maps.
#include "shaders/common/view.glsl"
#include "shaders/shared/raster.h"

// Positive floats compare as their bits do, so an atomic maximum keeps what is nearest.
layout(r32ui, binding = rasterDepthImageSlot) uniform uimage2D depthImage;

struct Target {
    mat4 clipFromWorld;
    ivec2 corner;
    ivec2 size;
    uint map;
};

#ifdef SPARSE
#include "shaders/shadows/wanted_tiles.glsl"
bool isWanted(uint map, ivec2 corner) { return wantedTiles[placeOfTile(map, corner / rasterTileSide)] != 0u; }
#else
bool isWanted(uint map, ivec2 corner) { return true; }
#endif

#ifdef SHADOW_MAP
#include "shaders/shadows/maps.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { DrawnMaps drawn; };

Target targetOf(uint viewIndex) {
    uint index = drawn.indices[viewIndex / 4u][viewIndex % 4u];
    ShadowMap map = shadowMaps[index];
    return Target(clipFromWorldOf(map), ivec2(map.centre - map.halfSide), ivec2(map.kind == unusedMap ? 0.0 : 2.0 * map.halfSide), index);
}
#else
layout(r32ui, binding = triangleImageSlot) uniform uimage2D triangleImage;

Target targetOf(uint viewIndex) { return Target(view.clipFromWorld, ivec2(0), view.size, 0u); }
#endif
