// Gives each cluster its stretch of the index buffer. Where a list lies varies from run to run; what it holds does not.
// A cluster that does not fit shares its parent's list, which holds all of its lights and some more. So a frame that
// overflows is slower but right, and `demand` tells the CPU how far to grow the buffer.
#include "shaders/lights/cluster_level.glsl"

layout(local_size_x = 64) in;
#include "shaders/common/dispatch.glsl"

layout(std430, binding = clustersSlot) writeonly buffer ClusterBlock { LightList clusters[]; };
layout(std430, binding = demandSlot) buffer DemandBlock { uint demand; };

shared uint groupTotal;
shared uint groupFirst;

void main() {
    uint stride = levelClusterCount();
    uint cluster = min(linearThread(), stride - 1u);
    bool spare = linearThread() >= stride;  // It still has to reach the barriers.
    uint count = 0u;
    for (uint i = 0u; i < level.segments && !spare; ++i) count += segments[i * stride + cluster];
    LightList parent = parentListOf(cluster);
    bool sameAsParent = count == parent.count;

    if (gl_LocalInvocationID.x == 0u) groupTotal = 0u;
    barrier();
    uint first = atomicAdd(groupTotal, sameAsParent ? 0u : count);
    barrier();
    if (gl_LocalInvocationID.x == 0u) groupFirst = atomicAdd(demand, groupTotal);
    barrier();
    if (spare) return;
    first += groupFirst;

    bool shares = sameAsParent || (count > 0u && first + count > level.capacity);
    clusters[cluster] = shares ? parent : LightList(first, count);
    for (uint i = 0u; i < level.segments; ++i) {
        uint segmentCount = segments[i * stride + cluster];
        segments[i * stride + cluster] = shares || segmentCount == 0u ? nothingToFill : first;
        first += segmentCount;
    }
}
