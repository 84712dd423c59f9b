// Veils the opaque surfaces and the sky. The sky lies behind all of the fog.
#define FOGGED 1
#include "shaders/common/depth.glsl"
#include "shaders/fog/fog.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(rgba16f, binding = resultSlot) uniform image2D color;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    float depth = texelFetch(depthTexture, pixel, 0).x;
    vec2 centre = vec2(pixel) + 0.5;
    vec4 veil = fogUpTo((centre + view.jitter) / vec2(view.size), depth > 0.0 ? viewDepth(depth) * length(worldRay(centre).direction) : 1e30);
    imageStore(color, pixel, min(imageLoad(color, pixel) * veil.a + vec4(veil.rgb, 1.0 - veil.a), largestHalf));
}
