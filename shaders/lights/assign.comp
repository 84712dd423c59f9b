// Counts the lights that reach each cluster or, with FILL, writes their indices. Both run the same test over the
// parent's list, in order, so lists are sorted and every run adds its lights up in the same order.
// The test is conservative: a sphere against the cluster's box, then a cone against its sphere (Wronski 2017).
#include "shaders/common/math.glsl"
#include "shaders/lights/cluster_level.glsl"

layout(local_size_x = 64) in;
#include "shaders/common/dispatch.glsl"

layout(std430, binding = lightVolumesSlot) readonly buffer VolumeBlock { LightVolume volumes[]; };
layout(binding = lightIndicesSlot) uniform usamplerBuffer parentIndices;
layout(binding = lightIndicesImageSlot) writeonly uniform uimageBuffer indices;

struct Bounds {
    vec3 low;
    vec3 high;
};

Bounds viewBoundsOf(uint cluster) {
    uvec3 corner = cornerOf(cluster);
    vec2 tile = vec2(view.size) / vec2(grid.cells.xy);
    // The margins cover rounding in fineClusterAt() and the rasteriser's snapping.
    vec2 from = vec2(corner.xy) * tile - 0.1;
    vec2 to = vec2(corner.xy + level.span) * tile + 0.1;
    float near = sliceStart(corner.z) * 0.9999;
    float far = sliceStart(corner.z + level.span) * 1.0001;
    vec3 a = viewPosition(from, near), b = viewPosition(to, near), c = viewPosition(from, far), d = viewPosition(to, far);
    return Bounds(min(min(a, b), min(c, d)), max(max(a, b), max(c, d)));
}

bool reaches(uint light, Bounds box) {
    vec3 centre = volumes[light].centre;
    vec3 gap = centre - clamp(centre, box.low, box.high);
    if (dot(gap, gap) > square(volumes[light].radius * 1.0001)) return false;

    float cosine = volumes[light].coneCosine;
    if (cosine <= 0.0) return true;
    vec3 toBox = (box.low + box.high) * 0.5 - volumes[light].apex;
    float along = dot(toBox, volumes[light].axis);
    float aside = length(toBox - along * volumes[light].axis);
    float boxRadius = distance(box.low, box.high) * 0.5005;
    return cosine * aside - along * sqrt(1.0 - cosine * cosine) <= boxRadius && along >= -boxRadius &&
           length(toBox) <= volumes[light].range + boxRadius;
}

void main() {
    // Neighbouring threads take the same segment of neighbouring clusters, and so read the same lights.
    uint cluster = linearThread() % levelClusterCount();
    uint segment = linearThread() / levelClusterCount();
    if (segment >= level.segments) return;
#ifdef FILL
    uint cursor = segments[linearThread()];
    if (cursor == nothingToFill) return;
#else
    uint cursor = 0u;
#endif

    LightList parent = parentListOf(cluster);
    Bounds box = viewBoundsOf(cluster);
    uint end = parent.count * (segment + 1u) / level.segments;
    for (uint i = parent.count * segment / level.segments; i < end; ++i) {
        uint light = level.parentSpan == 0u ? i : texelFetch(parentIndices, int(parent.first + i)).x;
        if (!reaches(light, box)) continue;
#ifdef FILL
        imageStore(indices, int(cursor), uvec4(light));
#endif
        ++cursor;
    }
#ifndef FILL
    segments[linearThread()] = cursor;
#endif
}
