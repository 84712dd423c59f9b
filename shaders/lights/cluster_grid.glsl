// The grid of clusters: tiles of the screen, cut into slices of view depth.
#include "shaders/common/view.glsl"
#include "shaders/shared/lights.h"

layout(std140, binding = clusterGridSlot) uniform ClusterGridBlock { ClusterGrid grid; };

uint clusterIndex(uvec3 cell, uvec3 cells) { return (cell.z * cells.y + cell.y) * cells.x + cell.x; }

float sliceStart(uint slice) {
    if (slice == 0u) return 0.0;
    if (slice == grid.cells.z) return 1e15;  // For ever, but its square is still a float.
    return grid.start + grid.spread * (exp2(float(slice) * grid.growth) - 1.0);
}

uint fineClusterAt(ivec2 pixel, float depth) {
    vec2 tile = (vec2(pixel) + 0.5) / vec2(view.size) * vec2(grid.cells.xy);
    float slice = log2(1.0 + max(depth - grid.start, 0.0) / grid.spread) / grid.growth;
    return clusterIndex(uvec3(min(vec3(tile, slice), vec3(grid.cells - 1u))), grid.cells);
}
