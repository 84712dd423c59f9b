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

vec2 placeOf(ivec2 pixel) { return (vec2(pixel) + 0.5) / vec2(view.size); }

// `place` runs from 0 to 1 across and down the screen.
uvec3 fineCellAt(vec2 place, float depth) {
    float slice = log2(1.0 + max(depth - grid.start, 0.0) / grid.spread) / grid.growth;
    return uvec3(min(vec3(place * vec2(grid.cells.xy), slice), vec3(grid.cells - 1u)));
}

uint fineClusterAt(ivec2 pixel, float depth) { return clusterIndex(fineCellAt(placeOf(pixel), depth), grid.cells); }
