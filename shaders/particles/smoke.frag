// A puff is a ball of wisps, and shows by the share of its chord that lies before the scene, so it meets walls softly.
// It is drawn twice at once: against the nearest and against the farthest depth under the texel.
#include "shaders/common/blue_noise.glsl"
#include "shaders/common/view.glsl"
#include "shaders/shared/particles.h"
#include "shaders/transparency/veil.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { SmokeParameters smoke; };
layout(binding = depthRangeSlot) uniform sampler2D depthRange;

in vec2 across;
in vec2 noisePlace;
in vec3 radiance;
flat in vec4 puff;

layout(location = 0) out vec4 nearSmoke;
layout(location = 1) out vec4 farSmoke;

// Value noise from -0.5 to 0.5, with the blue noise as its lattice.
float noiseAt(vec2 place) {
    vec2 size = vec2(textureSize(blueNoiseTexture, 0));
    vec2 cell = floor(place), f = place - cell;
    return textureLod(blueNoiseTexture, (mod(cell, size - 1.0) + f * f * (3.0 - 2.0 * f) + 0.5) / size, 0.0).x - 0.5;
}

void main() {
    float inside = 1.0 - dot(across, across);
    if (inside <= 0.0) discard;
    float broad = noiseAt(1.3 * noisePlace + 0.7 * puff.w);
    float wisps = broad + 0.6 * noiseAt(2.9 * noisePlace + 1.5 * broad - 1.3 * puff.w) + 0.3 * noiseAt(6.1 * noisePlace + 2.0 * broad + 2.0 * puff.w);
    // The rim frays most.
    float alpha = puff.z * square(inside) * max(1.0 + wisps * (3.4 - 2.2 * inside), 0.0);

    vec2 range = max(texelFetch(depthRange, ivec2(gl_FragCoord.xy), 0).xy, 1e-12);
    float halfChord = puff.y * sqrt(inside);
    vec2 before = smoothstep(-1.0, 1.0, (vec2(viewDepth(range.x), viewDepth(range.y)) - puff.x) / halfChord);
    // One that reaches the eye thins out, before it would fill the picture and then vanish.
    vec2 alphas = min(alpha, 1.0) * unveiledShare(ivec2(gl_FragCoord.xy) * smoke.scale, gl_FragCoord.z) * before * smoothstep(0.0, 1.0, (puff.x - viewDepth(1.0)) / puff.y);
    vec4 color = vec4(clamp(radiance, 0.0, largestHalf), 1);
    nearSmoke = color * alphas.x;
    farSmoke = color * alphas.y;
}
