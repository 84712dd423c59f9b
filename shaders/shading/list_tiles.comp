// Counts the tiles that each batch touches or, with FILL, lists them. With ROOM_FOR_ALL, no count need come first.
#include "shaders/shading/tiles.glsl"

layout(std430, binding = batchTilesSlot) buffer BatchTilesBlock { BatchTiles batches[]; };
layout(binding = tileListImageSlot) writeonly uniform uimageBuffer tileList;

shared uint batchOfThread[tileSide * tileSide];

void main() {
    uint batch = batchAt(pixelInTile(gl_WorkGroupID.xy));
    batchOfThread[gl_LocalInvocationIndex] = batch;
    barrier();
    if (batch == noBatch) return;

    // The first thread of each batch speaks for it. Most find their left neighbour alike at once.
    for (int other = int(gl_LocalInvocationIndex) - 1; other >= 0; --other) {
        if (batchOfThread[other] == batch) return;
    }
#ifdef FILL
#ifdef ROOM_FOR_ALL
    uint place = batch * gl_NumWorkGroups.x * gl_NumWorkGroups.y + atomicAdd(batches[batch].count, 1u);
#else
    uint place = batches[batch].first + atomicAdd(batches[batch].filled, 1u);
#endif
    imageStore(tileList, int(place), uvec4(gl_WorkGroupID.x | gl_WorkGroupID.y << 16));
#else
    atomicAdd(batches[batch].count, 1u);
#endif
}
