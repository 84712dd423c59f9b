// What a pixel gives to the layers.
//
// The anti-aliased rim of a sharp thing holds its colour. Blurred with the background, that grows fur. Detroit erodes the
// circle of confusion there (Marchalot 2018), which leaves a line of sharp background instead. So the background is also
// taken out of the rim, by the colour of the pixels beside it, and the blurred one shows through.
#include "shaders/post/dof/level.glsl"
#include "shaders/shared/post.h"

layout(binding = colorSlot) uniform sampler2D colorTexture;
layout(binding = dofCircleSlot) uniform sampler2D circleTexture;  // The front and back radius, and the front's share.

struct Fragment {
    vec4 light;      // Multiplied by the coverage.
    float coverage;  // Under 1 on a rim.
    float radius;
};

ivec2 keptOnScreen(ivec2 pixel) { return clamp(pixel, ivec2(0), view.size - 1); }

vec4 colorAt(ivec2 pixel) {
    vec4 color = texelFetch(colorTexture, pixel, 0);
    return isFinite(color) ? clamp(color, 0.0, largestHalf) : vec4(0, 0, 0, 1);
}

vec4 withoutBackground(vec4 color, vec3 circle, ivec2 pixel) {
    // Not a constant: llvmpipe runs a branch that no pixel takes, but leaves a loop after one turn.
    int neighbourCount = parameters.neighbourCount;
    float between = 0.5 * (circle.x + circle.y), backWeight = 1e-6, frontWeight = 1e-6;
    vec4 back = color * backWeight, front = back, brightestBack = vec4(0);
    for (int i = 0; i < neighbourCount; ++i) {
        int tap = i + i / 4;  // Around the centre.
        ivec2 place = keptOnScreen(pixel + ivec2(tap % 3, tap / 3) - 1);
        vec3 other = texelFetch(circleTexture, place, 0).xyz;
        vec4 otherColor = colorAt(place);
        float backShare = mix(step(between, other.y), step(between, other.x), other.z);
        vec2 purity = vec2(backShare, 1.0 - backShare);
        purity *= purity * purity;
        purity *= purity * purity;
        back += otherColor * purity.x;
        front += otherColor * purity.y;
        backWeight += purity.x;
        frontWeight += purity.y;
        brightestBack = max(brightestBack, otherColor * purity.x);
    }
    back /= backWeight;
    vec4 light = color - (1.0 - circle.z) * back;
    // Beside a lamp in the background that estimate is poor, and the front's own colour is the better guess.
    vec4 doubt = 4.0 * max(brightestBack - back, 0.0);
    return max(clamp(circle.z * front / frontWeight, light - doubt, light + doubt), 0.0);
}

Fragment fragmentAt(ivec2 pixel) {
    vec3 circle = texelFetch(circleTexture, pixel, 0).xyz;
    Fragment fragment = Fragment(colorAt(pixel), 1.0, mix(circle.y, circle.x, circle.z));
#ifdef ERODES
    bool isStep = circle.y - circle.x > 1.5 + 0.15 * abs(circle.x) && max(-circle.x, circle.y) > parameters.sharpBorder;
    bool showsFront = circle.z > 0.01;
    if (isStep) fragment.radius = showsFront ? circle.x : circle.y;
    if (isStep && showsFront && circle.y > parameters.sharpBorder) {
        fragment.light = withoutBackground(fragment.light, circle, pixel);
        fragment.coverage = circle.z;
    }
#endif
    return fragment;
}
