// A weighted sum of bilinear taps, in linear light. The Gaussian, Kawase, dual and mip blurs differ only in the taps
// and sizes that post/blur/blur.cpp gives it. It knows nothing of depth, so it blurs across every edge.
#include "shaders/post/blur/source.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { BlurTaps kernel; };
layout(binding = blurBaseSlot) uniform sampler2D base;

#ifndef TAPS
#define TAPS 1
#endif

void main() {
    ivec2 pixel;
    if (!findPixel(pixel)) return;
    vec2 centre = (vec2(pixel) + 0.5) * kernel.sourcePerResult;
    vec4 sum = vec4(0);
    for (int i = 0; i < TAPS; ++i) sum += mirroredTap(centre + kernel.taps[i].xy, kernel.border) * kernel.taps[i].z;
#ifdef BASE
    sum += texelFetch(base, pixel, 0) * kernel.baseWeight;
#endif
    imageStore(result, pixel, sum * kernel.gain);
}
