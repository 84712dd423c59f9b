// Colours that stand for numbers.
#include "shaders/common/math.glsl"
#include "shaders/shared/debug.h"

// Neighbouring numbers are far apart.
vec3 hueOf(uint number) { return 0.5 + 0.5 * cos(2.0 * pi * (float(number) * hueStep - vec3(0, 1, 2) / 3.0)); }

// Black for 0, blue for 1, and red from `hottest` on.
vec3 heat(uint count, uint hottest) {
    float level = min(log2(float(max(count, 1u))) / log2(float(hottest)), 1.0) * 4.0;
    int below = min(int(level), 3);
    return count == 0u ? vec3(0) : mix(heatColors[below], heatColors[below + 1], level - float(below));
}

// The band of an exposed colour's luminance.
vec3 falseColor(vec3 exposed) {
    float stops = log2(max(dot(exposed, vec3(0.2126, 0.7152, 0.0722)), 1e-9) / middleGrey);
    return exposureColors[clamp(int(round(stops / stopsPerBand)) + exposureBands / 2, 0, exposureBands - 1)];
}

// Lets the shapes of a picture show through a tint.
vec4 tinted(vec4 picture, vec3 tint) { return vec4(mix(vec3(dot(picture.rgb, vec3(1.0 / 3.0))), tint, 0.6), picture.a); }
