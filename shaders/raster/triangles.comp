// A thread for each triangle. It draws a small one itself, and queues the tiles of a large one for tiles.comp.
#include "shaders/raster/triangle.glsl"

layout(local_size_x = 64) in;

// In pixels. A thread waits for each pixel of a surface with holes.
#ifdef HOLES
const int smallArea = 12;
#else
const int smallArea = 64;
#endif

// The first and last pixel around the part that is beyond the near plane.
ivec4 boundsOf(Triangle t) {
    vec2 low = vec2(2), high = vec2(-2);
    for (int i = 0; i < 3; ++i) {
        vec4 a = t.corners[i], b = t.corners[(i + 1) % 3];
        if (a.w >= a.z) {
            low = min(low, a.xy / a.w);
            high = max(high, a.xy / a.w);
        }
        if ((a.w >= a.z) != (b.w >= b.z)) {
            // There w equals z, which is the more exact of the two.
            vec3 crossing = mix(a.xyz, b.xyz, (a.w - a.z) / ((a.w - a.z) - (b.w - b.z)));
            low = min(low, crossing.xy / crossing.z - 0.01);
            high = max(high, crossing.xy / crossing.z + 0.01);
        }
    }
    vec2 size = vec2(t.target.size);
    vec4 bounds = (vec4(low.x, -high.y, high.x, -low.y) * 0.5 + 0.5) * size.xyxy - 0.5;
    const float rounding = 0.01;
    return ivec4(clamp(ceil(bounds.xy - rounding), vec2(0), size), clamp(floor(bounds.zw + rounding), vec2(-1), size - 1.0));
}

void fill(Triangle t, ivec2 corner, ivec4 bounds) {
    mat3x4 planes = planesInTile(t, corner);
    ivec2 low = max(bounds.xy, corner), high = min(bounds.zw, corner + rasterTileSide - 1);
    for (ivec2 pixel = low; pixel.y <= high.y; pixel = pixel.x < high.x ? pixel + ivec2(1, 0) : ivec2(low.x, pixel.y + 1)) plot(t, planes, pixel);
}

void draw(uint number, uint command) {
    Triangle t = loadTriangle(number, command);
    ivec4 bounds = boundsOf(t);
    ivec2 size = bounds.zw - bounds.xy + 1;
    if (size.x <= 0 || size.y <= 0 || !findPlanes(t)) return;

    ivec2 firstCorner = bounds.xy & -rasterTileSide;
    ivec2 tiles = (bounds.zw - firstCorner) / rasterTileSide + 1;
    bool small = size.x * size.y <= smallArea;
    uint place = small ? 0xffff0000u : atomicAdd(queueLengths[queueIndex()], uint(tiles.x * tiles.y));
    for (ivec2 tile = ivec2(0); tile.y < tiles.y; tile = tile.x + 1 < tiles.x ? tile + ivec2(1, 0) : ivec2(0, tile.y + 1), ++place) {
        ivec2 corner = firstCorner + tile * rasterTileSide;
        // With the queue full, a frame is slower but right.
        if (place < queueCapacity()) {
            queue[queueStart() + place] = QueuedTile(number, command, corner);
        } else if (isWanted(t.target.map, corner)) {
            fill(t, corner, bounds);
        }
    }
}

void main() {
    uvec2 range = gl_WorkGroupID.y * counts.chunks + run.xy;
    uint stride = gl_NumWorkGroups.x * gl_WorkGroupSize.x;
    for (uint number = starts[range.x] + gl_GlobalInvocationID.x; number < starts[range.y]; number += stride) {
        draw(number, commandOf(number, range.x, range.y));
    }
}
