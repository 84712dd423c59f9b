// The count of each pixel's fragments, as heat.
#include "shaders/common/view.glsl"
#include "shaders/debug/colors.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = shownSlot) uniform sampler2D counts;
layout(binding = resultSlot) writeonly uniform image2D display;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (isOnScreen(pixel)) imageStore(display, pixel, vec4(heat(uint(texelFetch(counts, pixel, 0).x), hottestOverdraw), 1));
}
