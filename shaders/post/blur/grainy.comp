// Detroit's grainy blur (Marchalot 2018): a few taps on a spiral that noise turns in each pixel. It costs the same at any
// radius, and leaves grain for TAA to average. Taps come in opposite pairs, so that a gradient gains no grain at all.
// When it keeps to a surface, a sliver narrower than the taps' spacing is left unblurred.
#include "shaders/common/blue_noise_pair.glsl"
#include "shaders/common/math.glsl"
#include "shaders/post/blur/source.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { GrainyBlurParameters parameters; };

#ifndef PAIRS
#define PAIRS 1
#endif

// Pair i of a spiral that covers the disc evenly, given two even random numbers.
vec2 spiral(int i, vec2 noise) {
    float angle = pi * (noise.x + float(i) * 0.618034);
    return parameters.radius * sqrt((float(i) + noise.y) / float(PAIRS)) * vec2(cos(angle), sin(angle));
}

#ifdef KEEP_TO_SURFACE
#include "shaders/post/depth_plane.glsl"

vec4 blurred(ivec2 pixel, vec2 noise) {
    vec4 sum = texelFetch(source, pixel, 0);
    if (storedDepth(pixel) == 0.0) return sum;
    DepthPlane plane = depthPlaneAt(pixel);
    float total = 1.0;
    for (int i = 0; i < 2 * PAIRS; ++i) {
        ivec2 tap = clamp(pixel + ivec2(round(spiral(i / 2, noise))) * (i % 2 * 2 - 1), ivec2(0), view.size - 1);
        float weight = saturate(1.5 - 2.0 * pixelsOffPlane(plane, vec2(tap - pixel), storedDepth(tap)));
        sum += texelFetch(source, tap, 0) * weight;
        total += weight;
    }
    return sum / total;
}
#else
vec4 blurred(ivec2 pixel, vec2 noise) {
    vec2 centre = vec2(pixel) + 0.5, border = vec2(imageSize(result));
    vec4 sum = vec4(0);
    for (int i = 0; i < PAIRS; ++i) {
        sum += mirroredTap(centre + spiral(i, noise), border) + mirroredTap(centre - spiral(i, noise), border);
    }
    return sum / float(2 * PAIRS);
}
#endif

void main() {
    ivec2 pixel;
    if (!findPixel(pixel)) return;
    // The noise slides. If it stepped as the source's own noise does, the taps would always favour the same samples.
    ivec2 slide = ivec2(11, 23) * (parameters.frame + 1);
    imageStore(result, pixel, blurred(pixel, blueNoisePair(pixel + slide, 0)));
}
