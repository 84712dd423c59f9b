// Paints part of a texture on a canvas, unfiltered. Infinity and NaN are magenta.
#include "shaders/common/color.glsl"
#include "shaders/debug/colors.glsl"
#include "shaders/shared/frame.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { TextureLook look; };
layout(binding = resultSlot) writeonly uniform image2D canvas;
#ifdef INTEGERS
layout(binding = shownSlot) uniform usampler2D shown;
uvec4 bitsAt(ivec2 place) { return texelFetch(shown, place, 0); }
#else
layout(binding = shownSlot) uniform sampler2D shown;
uvec4 bitsAt(ivec2 place) { return floatBitsToUint(texelFetch(shown, place, 0)); }
#endif

vec3 colorAt(ivec2 place) {
    if (look.hashes != 0u) {
        uvec4 bits = bitsAt(place);
        uint mixed = look.channel < 0 ? bits.x + 7919u * bits.y + 104729u * bits.z : bits[look.channel];
        return mixed == 0u ? vec3(0) : hueOf((mixed * 2654435761u) >> 20);
    }
    vec4 texel = vec4(texelFetch(shown, place, 0));
    vec3 value = look.channel < 0 ? texel.rgb : vec3(texel[look.channel]);
    if (!isFinite(vec4(value, 0))) return vec3(1, 0, 1);
    float span = look.high - look.low;
    value = clamp((value - look.low) / (span == 0.0 ? 1e-30 : span), 0.0, 1.0);
    return look.encodesSrgb != 0u ? srgbFromLinear(value) : value;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(canvas)))) return;
    vec2 place = floor(look.origin + (vec2(pixel) + 0.5) * look.texelsPerPixel);
    bool inside = all(greaterThanEqual(place, vec2(0))) && all(lessThan(place, vec2(textureSize(shown, 0))));
    imageStore(canvas, pixel, inside ? vec4(colorAt(ivec2(place)), 1) : vec4(0));
}
