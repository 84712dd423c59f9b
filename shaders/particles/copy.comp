// TAA's picture is also its history, so streaks go on a copy.
#include "shaders/common/view.glsl"
#include "shaders/shared/particles.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = resolvedSlot) uniform sampler2D source;
layout(binding = resultSlot) writeonly uniform image2D result;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (isOnScreen(pixel)) imageStore(result, pixel, texelFetch(source, pixel, 0));
}
