// Rings that raindrops leave on level water. Each cell of a few shifted grids takes one drop a second, at a place that a
// hash picks, so they are a function of time alone. A ring dies before it leaves its cell.
#include "shaders/common/view.glsl"

const float rippleCell = 0.3;         // Metres.
const float rippleWavelength = 0.03;  // Metres.

// From 0 to 1. Rings need level water, and pixels that can resolve them. `up` is the normal's y.
float rippleStrength(float ripples, float up, float pixelSize) {
    return sqrt(ripples) * smoothstep(0.7, 0.95, up) * (1.0 - smoothstep(0.5, 2.0, pixelSize / rippleWavelength));
}

// Jarzynski and Olano 2020.
vec3 dropHash(ivec3 cell) {
    uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
    for (int mixing = 0; mixing < 2; ++mixing) {
        v.x += v.y * v.z;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        v ^= v >> 16;
    }
    return vec3(v >> 8) * exp2(-24.0);
}

// The slope along x and z. `rain` is the share of the drops that fall.
vec2 rippleSlope(vec2 position, float rain) {
    const int grids = 3;
    const float widest = 0.36;  // Of a cell.
    vec2 slope = vec2(0);
    for (int i = 0; i < grids; ++i) {
        vec2 place = position / rippleCell + vec2(0.38, 0.62) * float(i);
        ivec2 cell = ivec2(floor(place));
        float clock = view.rippleTime + dropHash(ivec3(cell, -1 - i)).x;
        vec3 drop = dropHash(ivec3(cell, int(mod(clock, rippleCycle)) * grids + i));
        vec2 away = fract(place) - mix(vec2(widest), vec2(1.0 - widest), drop.xy);
        float age = fract(clock);
        float waves = (widest * sqrt(age) - length(away)) * rippleCell / rippleWavelength;  // Behind the front.
        float height = sin(2.0 * pi * clamp(waves, 0.0, 2.0)) * saturate(1.0 - 0.4 * waves) * square(1.0 - age);
        if (drop.z < rain) slope += away * (height / max(length(away), 0.01));
    }
    return slope;
}
