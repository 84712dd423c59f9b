// One level of light assignment (Marchalot 2018), as its three passes see it.
#include "shaders/lights/cluster_grid.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { ClusterLevel level; };
layout(std430, binding = parentClustersSlot) readonly buffer ParentBlock { LightList parents[]; };
// For each segment of each cluster: first its number of lights, then where they go.
layout(std430, binding = segmentsSlot) buffer SegmentBlock { uint segments[]; };

const uint nothingToFill = 0xffffffffu;

uvec3 levelCells() { return grid.cells / level.span; }
uint levelClusterCount() { return levelCells().x * levelCells().y * levelCells().z; }

// The first fine cluster inside a cluster of this level.
uvec3 cornerOf(uint cluster) {
    uvec3 cells = levelCells();
    return uvec3(cluster % cells.x, cluster / cells.x % cells.y, cluster / (cells.x * cells.y)) * level.span;
}

LightList parentListOf(uint cluster) {
    if (level.parentSpan == 0u) return LightList(0u, grid.recordCount);
    return parents[clusterIndex(cornerOf(cluster) / level.parentSpan, grid.cells / level.parentSpan)];
}
