// The depth buffer as solid matter: each surface is a slab, as thick as a share of its distance, or of an
// orthographic view's height.
#include "shaders/common/depth.glsl"
#include "shaders/shared/reflections.h"

layout(std140, binding = parametersSlot) uniform Parameters { SsrParameters ssr; };

const vec2 emptySlab = vec2(-1, 2);

// Stored depths of its front and back.
vec2 slabAt(ivec2 pixel) {
    float front = texelFetch(depthTexture, pixel, 0).x;
    float back = isOrthographic() ? front + ssr.thickness * pixelSizeAt(1.0) * float(view.size.y) / view.depthTerms.y
                                  : (front + view.depthTerms.y) / (1.0 + ssr.thickness) - view.depthTerms.y;
    return front > 0.0 ? vec2(front, back) : emptySlab;
}
