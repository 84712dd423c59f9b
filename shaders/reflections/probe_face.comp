// Copies a view into one face of a cube. Cube maps are seen from outside, so left and right change places.
#include "shaders/shared/frame.h"
#include "shaders/shared/reflections.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { int face; };
layout(binding = litSlot) uniform sampler2D lit;
layout(binding = resultSlot) writeonly uniform imageCube cube;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(cube, ivec3(texel, face), texelFetch(lit, ivec2(textureSize(lit, 0).x - 1 - texel.x, texel.y), 0));
}
