// View depth, or 0 where nothing is hit, at every pixel, every second one, every fourth and so on (McGuire et al. 2012).
// Nothing is averaged, so each texel is a true point of the scene. Coarse levels miss thin things.
#include "shaders/common/view.glsl"
#include "shaders/shared/ao.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = depthSlot) uniform sampler2D depthTexture;
layout(binding = 0) writeonly uniform image2D levels[depthLevelCount];

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    float stored = texelFetch(depthTexture, pixel, 0).x;
    vec4 depth = vec4(stored > 0.0 ? viewDepth(stored) : 0.0);
    for (int level = 0; level < depthLevelCount; ++level) {
        if (((pixel.x | pixel.y) & ((1 << level) - 1)) == 0) imageStore(levels[level], pixel >> level, depth);
    }
}
