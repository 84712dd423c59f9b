// Adds solid surfaces to the depth of the layers that stand out.
#include "shaders/common/depth.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(r32f, binding = resultSlot) uniform image2D shownDepth;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (isOnScreen(pixel)) imageStore(shownDepth, pixel, max(imageLoad(shownDepth, pixel), texelFetch(depthTexture, pixel, 0)));
}
