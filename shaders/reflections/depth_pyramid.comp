// The slab of stored depth that each square of 2 to 64 pixels takes up: from its nearest surface to the back of its
// farthest. Rays skip the squares that they pass in front of or behind. One workgroup makes all levels of its square.
#include "shaders/reflections/slab.glsl"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) writeonly uniform image2D levels[pyramidLevels];

shared vec2 slabs[16][16];

vec2 joined(vec2 a, vec2 b) { return vec2(max(a.x, b.x), min(a.y, b.y)); }
ivec2 quarter(int i) { return ivec2(i & 1, i >> 1); }

void main() {
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    vec2 slab = emptySlab;
    for (int i = 0; i < 4; ++i) {
        ivec2 texel = 2 * place + quarter(i);
        vec2 finest = emptySlab;
        for (int j = 0; j < 4; ++j) finest = joined(finest, slabAt(min(2 * texel + quarter(j), view.size - 1)));
        imageStore(levels[0], texel, finest.xyxy);
        slab = joined(slab, finest);
    }
    imageStore(levels[1], place, slab.xyxy);

    slabs[thread.y][thread.x] = slab;
    for (int level = 2; level < pyramidLevels; ++level) {
        barrier();
        int step = 1 << (level - 2);
        if (thread % (2 * step) == ivec2(0)) {
            for (int i = 1; i < 4; ++i) slab = joined(slab, slabs[thread.y + step * (i >> 1)][thread.x + step * (i & 1)]);
            slabs[thread.y][thread.x] = slab;
            imageStore(levels[level], place / (2 * step), slab.xyxy);
        }
    }
}
