// From premultiplied, pre-exposed radiance to 8-bit sRGB with straight alpha.
#include "shaders/common/blue_noise.glsl"
#include "shaders/common/color.glsl"
#include "shaders/common/view.glsl"
#include "shaders/debug/colors.glsl"
#include "shaders/post/tone_curves.glsl"
#include "shaders/shared/post.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { ToneMapParameters parameters; };
layout(binding = colorSlot) uniform sampler2D colorTexture;
layout(binding = exposureSlot) uniform sampler2D meteredEv;
layout(binding = resultSlot) writeonly uniform image2D result;

#ifndef TONE_OPERATOR
#define TONE_OPERATOR toneNeutral
#endif

vec3 toneCurve(vec3 color) {
    if (TONE_OPERATOR == toneNeutral) return neutralCurve(color);
    if (TONE_OPERATOR == toneAces) return acesCurve(color);
    return TONE_OPERATOR == toneAgx ? agxCurve(color) : color;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    vec4 color = texelFetch(colorTexture, pixel, 0);
    float ev = parameters.isMetered != 0u ? texelFetch(meteredEv, ivec2(0), 0).x : parameters.fixedEv;
    vec3 exposed = min(color.rgb / max(color.a, 1e-4) * (exp2(-ev) / view.preExposure), 1e9);
    vec3 encoded = srgbFromLinear(clamp(toneCurve(exposed), 0.0, 1.0));
#ifdef FALSE_COLOR
    encoded = falseColor(exposed);
#endif
    // The noise stands still, so that a still view does too.
    float offset = (blueNoise(pixel, 0) - 0.5) * parameters.dither;
    imageStore(result, pixel, round(vec4(encoded, color.a) * 255.0 + vec4(vec3(offset), 0)) / 255.0);
}
