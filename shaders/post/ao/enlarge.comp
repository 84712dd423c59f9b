// From half-size occlusion to full size: a bilinear filter that prefers texels on the pixel's own surface (Kopf et al.
// 2007). What is one pixel wide takes its nearest neighbour's occlusion in the frames that miss it.
#include "shaders/post/depth_plane.glsl"
#include "shaders/shared/ao.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { HalfAoParameters parameters; };
KNOWN_TEXELS(halfDepthSlot, r32f, halfDepth);
KNOWN_TEXELS(halfOcclusionSlot, r16f, halfOcclusion);
layout(binding = resultSlot) writeonly uniform image2D result;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    DepthPlane plane = depthPlaneAt(pixel);
    vec2 sum = vec2(0);
    for (int i = 0; i < 4; ++i) {
        ivec2 texel = clamp(((pixel - parameters.phase) >> 1) + ivec2(i & 1, i >> 1), ivec2(0), view.size / 2 - 1);
        vec2 offset = vec2(2 * texel + parameters.phase - pixel);
        vec2 nearness = max(2.0 - abs(offset), 0.01);
        float apart = min(pixelsOffPlane(plane, offset, fetchKnown(halfDepth, texel).x), 1e4);
        sum += vec2(fetchKnown(halfOcclusion, texel).x, 1) * nearness.x * nearness.y / (0.05 + apart * apart);
    }
    imageStore(result, pixel, vec4(plane.depth > 0.0 ? sum.x / sum.y : 1.0));
}
