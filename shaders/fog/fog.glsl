// What other passes need of the fog: how it dims a lamp, and how it veils a point.
#include "shaders/common/view.glsl"
#include "shaders/shared/fog.h"

layout(std140, binding = fogSlot) uniform FogBlock { Fog fog; };

float shellStart(float shell) { return fog.spread * (exp2(shell * fog.growth) - 1.0); }
float shellAt(float distance) { return log2(1.0 + distance / fog.spread) / fog.growth; }
float evenDensityAt(float height) { return fog.density * exp(-fog.falloff * max(height - fog.base, 0.0)); }

// The share of a lamp's light that crosses the fog, local volumes apart, by Simpson's rule.
float fogTransmittance(vec3 lamp, vec3 position) {
#ifdef FOG
    float density = evenDensityAt(lamp.y) + 4.0 * evenDensityAt(0.5 * (lamp.y + position.y)) + evenDensityAt(position.y);
    return exp(-density / 6.0 * distance(lamp, position));
#else
    return 1.0;
#endif
}

#ifdef FOGGED
layout(binding = fogAheadSlot) uniform sampler2DArray fogAhead;

// The stored colour that the fog adds up to a distance, and the share of what is there that shows through.
vec4 fogUpTo(vec2 uv, float distance) {
    float shell = min(floor(shellAt(distance)), float(fog.cells.z - 1u));
    vec4 near = shell > 0.0 ? textureLod(fogAhead, vec3(uv, shell - 1.0), 0.0) : vec4(0);
    vec4 far = textureLod(fogAhead, vec3(uv, shell), 0.0);
    float within = saturate((distance - shellStart(shell)) / (shellStart(shell + 1.0) - shellStart(shell)));
    float depth = far.a - near.a;  // Optical.
    float gathered = depth > 0.01 ? (1.0 - exp(-depth * within)) / (1.0 - exp(-depth)) : within;
    return vec4(mix(near.rgb, far.rgb, gathered), exp(-mix(near.a, far.a, within)));
}
#endif

// The fog before a point in view. A layer over a fogged background shows as `color * fog.a + fog.rgb`.
vec4 fogBefore(vec3 position) {
#ifdef FOGGED
    vec4 clip = view.steadyClipFromWorld * vec4(position, 1);
    return fogUpTo(clip.xy / clip.w * vec2(0.5, -0.5) + 0.5, isOrthographic() ? viewDepthOf(position) : distance(position, view.worldFromView[3].xyz));
#else
    return vec4(0, 0, 0, 1);
#endif
}

// A stored colour with straight alpha, seen through the fog.
vec3 fogged(vec3 color, vec3 position) {
    vec4 veil = fogBefore(position);
    return color * veil.a + veil.rgb;
}
