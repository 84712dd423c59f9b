// Passes that fill a cube map, one thread a texel, with the face along z.
#include "shaders/shading/environment.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { Prefilter prefilter; };
#ifdef CUBE_ARRAY
layout(binding = resultSlot) writeonly uniform imageCubeArray result;
#else
layout(binding = resultSlot) writeonly uniform imageCube result;
#endif

// A point on the cube of side 2, from a place on a face that runs from 0 to 1.
vec3 cubePoint(int face, vec2 place) {
    vec2 p = place * 2.0 - 1.0;
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    if (face < 2) return vec3(side, -p.y, -side * p.x);
    return face < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side);
}

vec3 texelDirection(vec2 withinTexel) {
    vec2 place = (vec2(gl_GlobalInvocationID.xy) + withinTexel) / vec2(imageSize(result).xy);
    return normalize(cubePoint(int(gl_GlobalInvocationID.z), place));
}

void storeAverage(vec4 weightedSum) {
    if (gl_GlobalInvocationID.x >= imageSize(result).x || gl_GlobalInvocationID.y >= imageSize(result).y) return;
    imageStore(result, ivec3(gl_GlobalInvocationID) + ivec3(0, 0, prefilter.firstLayer), vec4(weightedSum.rgb / weightedSum.a, 1));
}
