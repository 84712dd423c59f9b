// The three buffers of light assignment, as shading reads them.
#include "shaders/lights/cluster_grid.glsl"
#include "shaders/lights/light_records.glsl"

layout(std430, binding = clustersSlot) readonly buffer ClusterBlock { LightList clusters[]; };
layout(binding = lightIndicesSlot) uniform usamplerBuffer lightIndices;
layout(binding = slidesSlot) uniform sampler2DArray slides;

uint listed(uint entry) { return texelFetch(lightIndices, int(entry)).x; }

// Where in the index buffer each kind of record starts, for one cluster.
struct Cluster {
    uint zones;
    uint decals;
    uint lights;
    uint probes;
    uint end;
};

Cluster clusterNumbered(uint index) {
    LightList list = clusters[index];
    uint end = list.first + list.count;
    Cluster cluster = Cluster(list.first, list.first, list.first, end, end);
#ifdef ZONES
    while (cluster.decals < end && listed(cluster.decals) < grid.firstDecal) ++cluster.decals;
    cluster.lights = cluster.decals;
#endif
#ifdef DECALS
    while (cluster.lights < end && listed(cluster.lights) < grid.firstLight) ++cluster.lights;
#endif
#ifdef LISTED_PROBES
    while (cluster.probes > list.first && listed(cluster.probes - 1u) >= grid.firstProbe) --cluster.probes;
#endif
    return cluster;
}

Cluster clusterAt(ivec2 pixel, float depth) { return clusterNumbered(fineClusterAt(pixel, depth)); }
