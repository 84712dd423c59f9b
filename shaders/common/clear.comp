// Zeroes an image. GL's own clear takes five times as long where there is little graphics hardware.
#include "shaders/common/view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
#ifdef INTEGERS
layout(binding = resultSlot) writeonly uniform uimage2D result;
const uvec4 zero = uvec4(0);
#else
layout(binding = resultSlot) writeonly uniform image2D result;
const vec4 zero = vec4(0);
#endif

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (isOnScreen(pixel)) imageStore(result, pixel, zero);
}
