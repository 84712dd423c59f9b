// Lays the smoke over the picture. Each texel holds it as it shows before two depths, and a pixel takes the side that
// it is on, so even a wire in front of smoke gets no halo. A third depth within one texel gets a mix of the two.
// With RESPONSIVE it only tells TAA where smoke is, since the velocity there is that of what lies behind.
#include "shaders/common/depth.glsl"
#include "shaders/shared/particles.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { SmokeParameters smoke; };
layout(binding = depthRangeSlot) uniform sampler2D depthRange;
layout(binding = nearSmokeSlot) uniform sampler2D nearSmoke;
layout(binding = farSmokeSlot) uniform sampler2D farSmoke;
#ifdef RESPONSIVE
layout(r8, binding = resultSlot) uniform image2D result;
#else
layout(rgba16f, binding = resultSlot) uniform image2D result;
#endif

vec4 smokeBefore(float depth, vec2 place) {
    ivec2 first = ivec2(floor(place - 0.5));
    vec4 sum = vec4(0);
    float total = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        ivec2 corner = first + ivec2(tap & 1, tap >> 1), texel = clamp(corner, ivec2(0), textureSize(depthRange, 0) - 1);
        vec2 range = texelFetch(depthRange, texel, 0).xy;
        float gap = min(abs(depth - range.x), abs(depth - range.y)) / max(max(depth, range.x), 1e-30);
        vec2 tent = 1.0 - abs(vec2(corner) + 0.5 - place);
        float weight = tent.x * tent.y / (1.0 + square(square(gap / 0.02)));
        float farness = saturate((range.x - depth) / max(range.x - range.y, 1e-30));
        sum += weight * mix(texelFetch(nearSmoke, texel, 0), texelFetch(farSmoke, texel, 0), farness);
        total += weight;
    }
    return sum / total;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    vec2 place = (vec2(pixel) + 0.5) / float(smoke.scale);
    float mostCover = textureLod(farSmoke, place / vec2(textureSize(farSmoke, 0)), 0.0).a;
    if (mostCover <= 0.0) return;
#ifdef RESPONSIVE
    imageStore(result, pixel, max(imageLoad(result, pixel), 0.3 * mostCover));
#else
    vec4 before = smokeBefore(texelFetch(depthTexture, pixel, 0).x, place);
    imageStore(result, pixel, before + (1.0 - before.a) * imageLoad(result, pixel));
#endif
}
