// A workgroup for each queued tile. Its threads first test the tile's blocks of 8x8 pixels, and then take a pixel each
// in every block that the triangle touches.
#include "shaders/raster/triangle.glsl"

layout(local_size_x = 8, local_size_y = 4) in;

shared uint touched[2];  // A bit for each block.

bool touches(mat3x4 planes, ivec2 block) {
    vec3 greatest = valuesAt(planes, float(block.x) + 7.0 * step(0.0, planes[0]), float(block.y) + 7.0 * step(0.0, planes[1])).xyz;
    return all(greaterThanEqual(greatest, vec3(0)));
}

void main() {
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    uint count = min(queueLengths[queueIndex()], queueCapacity());
    for (uint item = gl_WorkGroupID.x; item < count; item += gl_NumWorkGroups.x) {
        QueuedTile tile = queue[queueStart() + item];
        if (!isWanted(targetOf(gl_WorkGroupID.y).map, tile.corner)) continue;
        Triangle t = loadTriangle(tile.triangle, tile.command);
        findPlanes(t);
        mat3x4 planes = planesInTile(t, tile.corner);
        if (gl_LocalInvocationIndex < 2u) touched[gl_LocalInvocationIndex] = 0u;
        barrier();
        for (int part = 0; part < 2; ++part) {
            if (touches(planes, 8 * (thread + ivec2(0, 4 * part)))) atomicOr(touched[part], 1u << gl_LocalInvocationIndex);
        }
        barrier();
        for (int part = 0; part < 2; ++part) {
            for (uint rest = touched[part]; rest != 0u; rest &= rest - 1u) {
                int block = findLSB(rest) + 32 * part;
                for (int row = 0; row < 8; row += 4) {
                    ivec2 pixel = tile.corner + 8 * ivec2(block & 7, block >> 3) + thread + ivec2(0, row);
                    if (all(lessThan(pixel, t.target.size))) plot(t, planes, pixel);
                }
            }
        }
        barrier();
    }
}
