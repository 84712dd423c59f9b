// The nearest and farthest stored depth under each texel of the smoke's buffers.
#include "shaders/common/depth.glsl"
#include "shaders/shared/particles.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { SmokeParameters smoke; };
layout(binding = resultSlot) writeonly uniform image2D range;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(texel * smoke.scale)) return;
    vec4 depths = textureGather(depthTexture, vec2(texel * smoke.scale + 1) / vec2(view.size));
    if (smoke.scale == 1) depths = depths.wwww;
    imageStore(range, texel, vec4(max(maxOf(depths.xyz), depths.w), min(-maxOf(-depths.xyz), depths.w), 0, 0));
}
