// Two numbers of blue noise that together cover the unit square over time. With the same step for both they would stay
// on one line of it, so these take the steps of the plastic number (Roberts 2018).
#include "shaders/common/blue_noise.glsl"

vec2 blueNoisePair(ivec2 pixel, int frame) {
    vec2 first = vec2(blueNoise(pixel, 0), blueNoise(pixel + ivec2(29, 37), 0));
    return fract(first + vec2(uint(frame) * uvec2(3242174889u, 2447445414u)) * exp2(-32.0));
}
