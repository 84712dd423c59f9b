// Gives each pixel the hits of the nine rays around it, weighed as if it had sent them itself (Stachowiak 2015), and
// blends that with the last frame's, fetched from where the reflection was and clamped to the spread of the rays.
#include "shaders/reflections/rays.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = rayColorSlot) uniform sampler2D rayColors;
layout(binding = rayPathSlot) uniform sampler2D rayPaths;
layout(binding = rayMotionSlot) uniform sampler2D rayMotions;
layout(binding = tracedSlot) uniform sampler2D history;
layout(binding = resultSlot) writeonly uniform image2D result;

float reuseWeight(Lobe lobe, ivec2 pixel, ivec2 ray) {
    vec4 path = texelFetch(rayPaths, ray, 0);
    ivec2 origin = pixelOfRay(ray);
    Ray sight = worldRay(vec2(origin) + 0.5);
    vec3 offset = sight.origin + sight.direction * viewDepth(max(texelFetch(depthTexture, origin, 0).x, 1e-20)) - lobe.position;
    float onSurface = saturate(1.0 - abs(dot(offset, lobe.normal)) / (8.0 * pixelSizeAt(lobe.depth)));
    // The smoother the lobe, the more a neighbour's ray would blur it.
    float nearness = exp2(-dot(vec2(origin - pixel), vec2(origin - pixel)) * mix(1.5, 0.1, saturate(lobe.roughness * 4.0)));
    float ratio = min(lobeDensity(lobe, safeNormalize(offset + path.xyz)) / path.w, 4.0);
    return path.w > 0.0 ? onSurface * nearness * (ratio + 1e-3) : 0.0;
}

vec4 resolved(ivec2 pixel) {
    Lobe lobe = lobeAt(pixel);
    vec4 sum = vec4(0), mean = vec4(0), squares = vec4(0);
    vec2 motion = vec2(0);
    float total = 1e-12;
    for (int i = 0; i < 9; ++i) {
        ivec2 ray = clamp(pixel / 2 + ivec2(i % 3, i / 3) - 1, ivec2(0), (view.size - 1) / 2);
        vec4 color = texelFetch(rayColors, ray, 0);
        float weight = reuseWeight(lobe, pixel, ray);
        sum += color * weight;
        total += weight;
#ifdef TEMPORAL
        motion += texelFetch(rayMotions, ray, 0).xy * weight;
        mean += color / 9.0;
        squares += color * color / 9.0;
#endif
    }
    float share = tracedShare(lobe.roughness);
    vec4 current = sum / total * share;
#ifdef TEMPORAL
    vec2 before = (vec2(pixel) + 0.5 - motion / total) / vec2(view.size);
    // A rough lobe finds a small lamp in few frames only, and must not forget it in the others.
    float roughShare = smoothstep(0.05, 0.3, lobe.roughness);
    // Its history also spreads a little in each frame, which smooths what nine rays cannot.
    vec2 reach = roughShare * 0.0025 * float(view.size.y) / vec2(view.size);
    vec4 past = vec4(0);
    for (int i = 0; i < 4; ++i) past += 0.25 * textureLod(history, before + reach * vec2(2 * ivec2(i & 1, i >> 1) - 1), 0.0);
    vec4 spread = sqrt(max(squares - mean * mean, 0.0)) * mix(1.0, 2.0, roughShare);
    vec4 plausible = clamp(past, min((mean - spread) * share, current), max((mean + spread) * share, current));
    if (before == clamp(before, 0.0, 1.0)) current = mix(current, mix(plausible, past, 0.7 * roughShare), mix(0.6, 0.92, roughShare));
#endif
    return isFinite(current) ? max(current, 0.0) : vec4(0);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    // A pixel that the checkerboard skips still needs a history for the next frame.
    ivec2 source = isShaded(pixel) ? pixel : ivec2(pixel.x ^ int(view.checkerSide), pixel.y);
    vec4 traced = vec4(0);
    if (traces(source)) traced = resolved(source);
    imageStore(result, pixel, traced);
}
