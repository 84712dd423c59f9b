// Sums up each square of 2 to 64 pixels; one workgroup makes all levels of its square. With COLOR that is the mean
// colour, for rough lobes to read. Otherwise it is the slab of stored depth from the square's nearest surface to the back
// of its farthest, so that rays can skip what they pass in front of or behind.
#include "shaders/reflections/slab.glsl"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = litSlot) uniform sampler2D lit;
layout(binding = 0) writeonly uniform image2D levels[pyramidLevels];

shared vec4 squares[16][16];

#ifdef COLOR
const vec4 nothing = vec4(0);
vec4 joined(vec4 square, vec4 part) { return square + 0.25 * part; }
vec4 valueAt(ivec2 pixel) { return texelFetch(lit, isShaded(pixel) ? pixel : ivec2(abs(pixel.x - int(view.checkerSide)), pixel.y), 0); }
#else
const vec4 nothing = emptySlab.xyxy;
vec4 joined(vec4 square, vec4 part) { return vec2(max(square.x, part.x), min(square.y, part.y)).xyxy; }
vec4 valueAt(ivec2 pixel) { return slabAt(pixel).xyxy; }
#endif

ivec2 quarter(int i) { return ivec2(i & 1, i >> 1); }

void main() {
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    vec4 own = nothing;
    for (int i = 0; i < 4; ++i) {
        ivec2 texel = 2 * place + quarter(i);
        vec4 finest = nothing;
        for (int j = 0; j < 4; ++j) finest = joined(finest, valueAt(min(2 * texel + quarter(j), view.size - 1)));
        imageStore(levels[0], texel, finest);
        own = joined(own, finest);
    }
    imageStore(levels[1], place, own);

    squares[thread.y][thread.x] = own;
    for (int level = 2; level < pyramidLevels; ++level) {
        barrier();
        int step = 1 << (level - 2);
        if (thread % (2 * step) == ivec2(0)) {
            own = nothing;
            for (int i = 0; i < 4; ++i) own = joined(own, squares[thread.y + step * (i >> 1)][thread.x + step * (i & 1)]);
            squares[thread.y][thread.x] = own;
            imageStore(levels[level], place / (2 * step), own);
        }
    }
}
