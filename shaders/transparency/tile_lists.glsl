// Lists of the tiles that have layers, so that compute passes cost nothing in the rest of the picture.
#include "shaders/shared/shading.h"
#include "shaders/transparency/layers.glsl"

layout(local_size_x = tileSide, local_size_y = tileSide) in;
#include "shaders/common/dispatch.glsl"

layout(std430, binding = layerTileListsSlot) buffer TileListBlock { LayerTileList tileLists[]; };
layout(binding = layerTilesSlot) uniform usamplerBuffer tiles;
layout(r32ui, binding = layerTileImageSlot) writeonly uniform uimageBuffer tileImage;

void listTile(uint list, ivec2 pixel) {
    uvec2 tile = uvec2(pixel) / tileSide;
    uint place = atomicAdd(tileLists[list].count, 1u);
    imageStore(tileImage, int(list * layers.tileCount + place), uvec4(tile.x | tile.y << 16));
    if (place < tileRowLength) atomicMax(tileLists[list].groups.x, place + 1u);
    if (place % tileRowLength == 0u) atomicMax(tileLists[list].groups.y, place / tileRowLength + 1u);
    if (place == 0u) tileLists[list].groups.z = 1u;
}

// This thread's pixel in a dispatch over a list. It is off screen for the groups that fill up the last row.
ivec2 listedPixel(uint list) {
    if (linearGroup() >= tileLists[list].count) return view.size;
    uint tile = texelFetch(tiles, int(list * layers.tileCount + linearGroup())).x;
    return ivec2(uvec2(tile & 0xffffu, tile >> 16) * tileSide + gl_LocalInvocationID.xy);
}
