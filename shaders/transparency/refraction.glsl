// What shows through a refracting layer, from a pyramid of the picture behind it (after Sousa 2005). The blur grows
// with the distance from the glass to what it shows, so a hand against frosted glass is sharp.
// It knows only what is on screen, and things in front of rough glass bleed into it.
#include "shaders/common/view.glsl"
#include "shaders/shared/transparency.h"

layout(binding = backdropSlot) uniform sampler2D backdrop;
layout(binding = backdropDepthSlot) uniform sampler2D backdropDepth;
layout(binding = bendSlot) uniform sampler2D bends;
layout(binding = frostSlot) uniform sampler2D frosts;

// A cubic B-spline in four bilinear taps (Sigg and Hadwiger 2005).
vec4 smoothLevel(vec2 uv, int level) {
    vec2 size = vec2(max(view.size >> level, 1));
    vec2 base = floor(uv * size - 0.5), f = uv * size - 0.5 - base, g = 1.0 - f;
    vec2 before = g * g * g / 6.0, after = f * f * f / 6.0;
    vec2 lowWeight = before + 2.0 / 3.0 - f * f * (1.0 - 0.5 * f);
    vec2 low = (base + 0.5 - before / lowWeight) / size, high = (base + 1.5 + after / (1.0 - lowWeight)) / size;
    float lod = float(level);
    return mix(mix(textureLod(backdrop, high, lod), textureLod(backdrop, vec2(low.x, high.y), lod), lowWeight.x),
               mix(textureLod(backdrop, vec2(high.x, low.y), lod), textureLod(backdrop, low, lod), lowWeight.x), lowWeight.y);
}

// Through the spline, a level has a standard deviation of this many of its own texels.
const float levelSigma = 0.76;

float levelFor(float sigma) { return clamp(log2(max(sigma / levelSigma, 1.0)), 0.0, float(textureQueryLevels(backdrop) - 1)); }

vec4 blurredBackdrop(vec2 place, float sigma) {
    vec2 uv = place / vec2(view.size);
    float level = levelFor(sigma);
    vec4 blurred = mix(smoothLevel(uv, int(level)), smoothLevel(uv, int(ceil(level))), fract(level));
    return mix(textureLod(backdrop, uv, 0.0), blurred, saturate(square(sigma / levelSigma)));
}

float backdropDepthAt(vec2 place, float level) {
    return viewDepth(max(textureLod(backdropDepth, place / vec2(view.size), level).x, 1e-12));
}

// In pixels, for rays that spread by `frost` radians from glass at one depth to a backdrop at another.
float blurBetween(float frost, float glass, float behind) { return frost * max(behind - glass, 0.0) / pixelSizeAt(behind); }

vec4 refracted(ivec2 pixel) {
    vec4 bend = texelFetch(bends, pixel, 0);
    vec2 frost = texelFetch(frosts, pixel, 0).xy;
    vec2 place = vec2(pixel) + 0.5;
    // What stands before the glass hides the place that the ray would reach, so the ray goes straight on.
    if (backdropDepthAt(place + bend.xy, 0.0) < frost.y) bend = vec4(0);
    place += bend.xy;
    float sigma = blurBetween(frost.x, frost.y, viewDepth(1e-12));
    for (int refinement = 0; refinement < 2; ++refinement) sigma = blurBetween(frost.x, frost.y, backdropDepthAt(place, levelFor(sigma)));
    vec4 color = blurredBackdrop(place, sigma);
#ifdef DISPERSION
    vec4 red = blurredBackdrop(place - bend.zw, sigma), blue = blurredBackdrop(place + bend.zw, sigma);
    color = vec4(red.r, color.g, blue.b, max(color.a, max(red.a, blue.a)));
#endif
    return color;
}
