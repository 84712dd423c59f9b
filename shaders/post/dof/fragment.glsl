// What a pixel gives to the layers.
//
// The anti-aliased rim of a sharp thing holds its colour. Blurred with the background, that grows fur. Detroit erodes the
// circle of confusion there (Marchalot 2018), which leaves a line of sharp background instead. So the background is also
// taken out of the rim, by the colour of the pixels beside it, and the blurred one shows through.
#include "shaders/post/dof/level.glsl"
#include "shaders/post/neighbours.glsl"
#include "shaders/shared/post.h"

layout(binding = colorSlot) uniform sampler2D colorTexture;
KNOWN_TEXELS(dofCircleSlot, rgba16f, circleTexture);  // The front and back radius, and the front's share.

struct Fragment {
    vec4 light;      // Multiplied by the coverage.
    float coverage;  // Under 1 on a rim.
    float radius;
};

vec4 colorAt(ivec2 pixel) {
    vec4 color = fetch(colorTexture, pixel);
    return isFinite(color) ? clamp(color, 0.0, largestHalf) : vec4(0, 0, 0, 1);
}

// What the pixels around a rim show of its two sides.
struct Sides {
    vec4 front;
    vec4 back;
    vec2 outwards;
    float brightest;
    float backShareOfLight;
};

Sides sidesOf(ivec2 pixel, float between) {
    Sides sides = Sides(vec4(0), vec4(0), vec2(0), 0.0, 0.0);
    vec2 weights = vec2(0);
    float brightnessSum = 1e-9;
    // The count is no constant, since llvmpipe runs a branch that no pixel takes, but leaves a loop after one turn.
    for (int tap = 0; tap < parameters.neighbourCount; ++tap) {
        ivec2 place = keptOnScreen(pixel + offsetOf(tap));
        vec3 circle = fetchKnown(circleTexture, place).xyz;
        vec4 color = colorAt(place);
        float backShare = mix(step(between, circle.y), step(between, circle.x), circle.z), brightness = maxOf(color.rgb);
        vec2 impurity = vec2(backShare, 1.0 - backShare) + 0.005, weight = 1.0 / (impurity * impurity * impurity);
        sides.front += color * weight.x;
        sides.back += color * weight.y;
        weights += weight;
        sides.outwards += vec2(offsetOf(tap)) * backShare;
        sides.brightest = max(sides.brightest, brightness);
        sides.backShareOfLight += brightness * backShare;
        brightnessSum += brightness;
    }
    return Sides(sides.front / weights.x, sides.back / weights.y, sides.outwards / max(length(sides.outwards), 1e-3),
                 sides.brightest, sides.backShareOfLight / brightnessSum);
}

Fragment withoutBackground(vec4 color, vec3 circle, ivec2 pixel, inout Fragment back) {
    Sides sides = sidesOf(pixel, 0.5 * (circle.x + circle.y));
    float backShare = 1.0 - circle.z;
    vec4 light = color - backShare * sides.back;
    bool isSharp = abs(circle.x) < parameters.sharpBorder * (1.0 - dofHandOver);
    if (!isSharp) return Fragment(light, circle.z, circle.x);

    // A lamp that peeps over the rim is too uneven to subtract. It outshines both the front and the wider background, and
    // unlike a glint it lies on the outer side.
    float wider = maxOf(colorAt(keptOnScreen(pixel + ivec2(0.6 * circle.y * sides.outwards))).rgb);
    float isLamp = smoothstep(2.0, 5.0, sides.brightest / (max(maxOf(sides.front.rgb), wider) + 1e-6)) *
                   smoothstep(0.25, 0.4, sides.backShareOfLight);
    // What is left may be a little negative: over an even background, that makes up for an error in the share.
    vec3 most = vec3(circle.z * (4.0 * maxOf(sides.front.rgb) + wider));
    light.rgb = clamp(light.rgb, -min(most, 0.3 * wider), most);
    light = mix(light, min(circle.z * sides.front, color), isLamp);

    float trust = max(isLamp, 1.0 - 4.0 * circle.z);
    back = Fragment(trust * max(color - light, 0.0), trust * backShare, circle.y);
    return Fragment(light, circle.z, circle.x);
}

// On a rim, `back` gets as much of the background as can be told apart from the front.
Fragment fragmentAt(ivec2 pixel, out Fragment back) {
    vec3 circle = fetchKnown(circleTexture, pixel).xyz;
    // Between surfaces on either side of the focus, the plain mean would be sharp.
    float radius = mix(abs(circle.y), abs(circle.x), circle.z);
    Fragment fragment = Fragment(colorAt(pixel), 1.0, (circle.z > 0.1 ? circle.x : circle.y) < 0.0 ? -radius : radius);
    back = Fragment(vec4(0), 0.0, circle.y);
#ifdef ERODES
    bool isStep = circle.y - circle.x > 1.5 + 0.15 * abs(circle.x) && max(-circle.x, circle.y) > parameters.sharpBorder;
    bool showsFront = circle.z > 0.01;
    bool frontSpreads = circle.y - circle.x > 0.75 && -circle.x > abs(circle.y);
    if (isStep || frontSpreads) fragment.radius = showsFront ? circle.x : circle.y;
    if (isStep && showsFront && circle.y > parameters.sharpBorder) fragment = withoutBackground(fragment.light, circle, pixel, back);
#endif
    return fragment;
}
