// Rasterises in homogeneous coordinates (Olano and Greer 1997), so that nothing is ever clipped: a triangle that
// reaches behind the eye is like any other. The edges are doubles, in which products of floats are exact. Two
// triangles therefore get the same edge with opposite signs, and leave no crack. That suits GPUs with fast doubles only.
#include "shaders/shading/material.glsl"
#include "shaders/raster/numbering.glsl"
#include "shaders/raster/target.glsl"
#ifdef SHADOW_MAP
#include "shaders/shadows/holes.glsl"
#else
#include "shaders/geometry/holes.glsl"
#endif

layout(std430, binding = tileQueueSlot) buffer QueueBlock { QueuedTile queue[]; };
layout(std430, binding = queueLengthsSlot) buffer LengthBlock { uint queueLengths[]; };
layout(location = rasterRunLocation) uniform uvec3 run;  // Its first chunk, the one after its last, and its first queue.
layout(location = rasterModeLocation) uniform uint mode;

// Each row of workgroups takes one view, with a queue of its own. So the part of the target in use stays in the cache.
uint queueIndex() { return run.z + gl_WorkGroupID.y; }
uint queueCapacity() { return uint(queue.length()) / counts.views; }
uint queueStart() { return gl_WorkGroupID.y * queueCapacity(); }

struct Triangle {
    uint number;
    uint instance;
    uint material;
    Vertex vertices[3];  // Only for holes.
    Target target;
    mat3x4 corners;  // In clip space.
    // The three edges and the depth, as planes in a pixel's x, y and 1. Inside, no edge is negative, and they are in
    // proportion to the corners' weights.
    dvec4 planes[3];
};

Triangle loadTriangle(uint number, uint command) {
    Triangle t;
    uvec2 home = placeOf(number, command);
    t.number = number;
    t.instance = home.x;
    t.target = targetOf(gl_WorkGroupID.y);
    Instance instance = instances[home.x];
    t.material = primitives[instance.primitive].material;
    for (int i = 0; i < 3; ++i) {
        uint index = texelFetch(indices, int(primitives[instance.primitive].firstIndex + 3u * home.y) + i).x;
        t.vertices[i] = loadVertex(instance, primitives[instance.primitive], index);
        precise vec4 corner = t.target.clipFromWorld * vec4(worldPosition(instance, index), 1);
        t.corners[i] = corner;
    }
    return t;
}

double sumOf(dvec3 terms) {
    precise double sum = terms.x + terms.y + terms.z;
    return sum;
}

// False if it is flat, or turned to a side that is not drawn.
bool findPlanes(inout Triangle t) {
    mat4x3 rows = transpose(t.corners);
    dvec3 x = dvec3(rows[0]), y = dvec3(rows[1]), z = dvec3(rows[2]), w = dvec3(rows[3]);
    precise dvec3 perX = y.yzx * w.zxy - y.zxy * w.yzx;
    precise dvec3 perY = w.yzx * x.zxy - w.zxy * x.yzx;
    precise dvec3 atCentre = x.yzx * y.zxy - x.zxy * y.yzx;
    precise double volume = sumOf(atCentre * w);
    if (volume == 0.0 || (mode & (volume > 0.0 ? rasterFront : rasterBack)) == 0u) return false;

    dvec2 step = dvec2(vec2(2, -2) / vec2(t.target.size));
    dvec2 first = step * 0.5 + dvec2(-1, 1);
    precise dvec3 edges[3] = {perX * step.x, perY * step.y, perX * first.x + perY * first.y + atCentre};
    // Depth is measured from the triangle's own, or a tiny triangle would magnify any rounding by the whole of it.
    precise float base = dot(rows[2], rows[3]) / dot(rows[3], rows[3]);
    precise dvec3 depths = (z - double(base) * w) * (1.0 / volume);
    for (int i = 0; i < 3; ++i) t.planes[i] = dvec4(volume > 0.0 ? edges[i] : -edges[i], sumOf(edges[i] * depths));
    t.planes[2].w += double(base);
    return true;
}

// Within one tile, floats are exact enough. All triangles measure from the same corners, and so round alike.
mat3x4 planesInTile(Triangle t, ivec2 corner) {
    precise dvec4 atCorner = t.planes[0] * double(corner.x) + t.planes[1] * double(corner.y) + t.planes[2];
    return mat3x4(vec4(t.planes[0]), vec4(t.planes[1]), vec4(atCorner));
}

vec4 valuesAt(mat3x4 planes, vec4 x, vec4 y) {
    precise vec4 values = fma(planes[0], x, fma(planes[1], y, planes[2]));
    return values;
}

bool isSolid(Triangle t, mat3x4 planes, ivec2 pixel, vec3 edges) {
#ifdef HOLES
    vec3 across = edges + planes[0].xyz, down = edges + planes[1].xyz;
    vec3 weights = edges / dot(edges, vec3(1));

    SurfacePoint point;
    point.at = combine(t.vertices, 1.0, weights);
    point.dx = combine(t.vertices, 0.0, across / dot(across, vec3(1)) - weights);
    point.dy = combine(t.vertices, 0.0, down / dot(down, vec3(1)) - weights);
    point.material = t.material;
    point.instance = t.instance;
    return !isHole(point, t.target.map, pixel);
#else
    return true;
#endif
}

void plot(Triangle t, mat3x4 planes, ivec2 pixel) {
    vec2 inTile = vec2(pixel & (rasterTileSide - 1));
    vec4 values = valuesAt(planes, inTile.xxxx, inTile.yyyy);
    if (!(min(values.x, min(values.y, values.z)) >= 0.0 && values.w > 0.0 && values.w <= 1.0)) return;
    ivec2 place = t.target.corner + pixel;
    uint bits = floatBitsToUint(values.w);
#ifndef SHADOW_MAP
    if ((mode & rasterNumbers) != 0u) {
        // At equal depth the last drawn wins.
        if (imageLoad(depthImage, place).x == bits && isSolid(t, planes, pixel, values.xyz)) imageAtomicMax(triangleImage, place, t.number);
        return;
    }
#endif
#ifdef HOLES
    if (imageLoad(depthImage, place).x >= bits) return;
#endif
    if (isSolid(t, planes, pixel, values.xyz)) imageAtomicMax(depthImage, place, bits);
}
