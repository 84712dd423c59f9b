// The depth buffer of a picture of half the size: one pixel of each 2x2 square, and another in the next frame.
#include "shaders/common/view.glsl"
#include "shaders/shared/ao.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { HalfAoParameters parameters; };
layout(binding = depthSlot) uniform sampler2D depthTexture;
layout(binding = resultSlot) writeonly uniform image2D result;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (isOnScreen(pixel)) imageStore(result, pixel, texelFetch(depthTexture, 2 * pixel + parameters.phase, 0));
}
