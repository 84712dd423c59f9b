// The triangles of a pass are numbered in drawing order: view by view, then chunk by chunk, then instance by instance.
#include "shaders/geometry/scene.glsl"
#include "shaders/shared/frame.h"
#include "shaders/shared/raster.h"

#ifndef STARTS_ACCESS
#define STARTS_ACCESS readonly
#endif

layout(std140, binding = cullCountsSlot) uniform CullCountsBlock { CullCounts counts; };
layout(std430, binding = drawCommandsSlot) readonly buffer CommandBlock { DrawCommand commands[]; };
layout(std430, binding = drawnInstancesSlot) readonly buffer DrawnBlock { DrawnInstance drawnInstances[]; };
layout(std430, binding = triangleStartsSlot) STARTS_ACCESS buffer StartBlock { uint starts[]; };

// Among the commands from `low` up to `high`.
uint commandOf(uint triangle, uint low, uint high) {
    while (high - low > 1u) {
        uint middle = (low + high) / 2u;
        bool reached = starts[middle] <= triangle;
        low = reached ? middle : low;
        high = reached ? high : middle;
    }
    return low;
}

// The instance, and the triangle's number within it.
uvec2 placeOf(uint triangle, uint command) {
    DrawCommand draw = commands[command];
    uint within = triangle - starts[command];
    uint perInstance = draw.indexCount / 3u;
    DrawnInstance drawn = drawnInstances[draw.firstInstance + within / perInstance];
    return uvec2(drawn.instance, drawn.firstElement + within % perInstance);
}
