// Keeps how many lights each cluster lists, for a camera that is to be frozen.
#include "shaders/lights/clusters.glsl"
#include "shaders/shared/debug.h"

layout(local_size_x = 64) in;
layout(std430, binding = frozenCountsSlot) writeonly buffer CountBlock { uint counts[]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= grid.cells.x * grid.cells.y * grid.cells.z) return;
    Cluster cluster = clusterNumbered(index);
    counts[index] = cluster.probes - cluster.lights;
}
