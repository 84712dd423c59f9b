// Gives each batch its stretch of the tile list, and the arguments of its dispatch.
#include "shaders/shared/frame.h"
#include "shaders/shared/shading.h"

layout(local_size_x = 64) in;
#include "shaders/common/dispatch.glsl"

layout(std140, binding = parametersSlot) uniform Parameters {
    uint batchCount;
    uint room;  // Of each batch, or 0 if they share the list.
};
// One more entry after the last batch counts the tiles of all.
layout(std430, binding = batchTilesSlot) buffer BatchTilesBlock { BatchTiles batches[]; };

void main() {
    uint batch = linearThread();
    if (batch >= batchCount) return;
    uint count = batches[batch].count;
    batches[batch].first = room > 0u ? batch * room : atomicAdd(batches[batchCount].count, count);
    batches[batch].groups = uvec3(min(count, tileRowLength), (count + tileRowLength - 1u) / tileRowLength, 1);
}
