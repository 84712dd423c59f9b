// Bloom, as the light that a lens scatters. It has no threshold, so it is linear: it adds no energy and no flicker, and
// the same picture glows alike at any exposure. The glow is the dual filter's pyramid (after Jimenez 2014).
//
// Two pixels trade light in proportion to each other's alpha. So a cut-out keeps its alpha and its light, but does not
// glow past its outline.
#include "shaders/post/blur/source.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { BloomParameters parameters; };
layout(binding = blurBaseSlot) uniform sampler2D colorTexture;

void main() {
    ivec2 pixel;
    if (!findPixel(pixel)) return;
    vec4 color = texelFetch(colorTexture, pixel, 0);
    vec4 glow = textureLod(source, (vec2(pixel) + 0.5) / vec2(2 * textureSize(source, 0)), 0.0);
    imageStore(result, pixel, vec4(color.rgb + parameters.strength * (glow.rgb * color.a - color.rgb * glow.a), color.a));
}
