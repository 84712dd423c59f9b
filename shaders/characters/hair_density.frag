// Hair's first pass (Marchalot 2018): the optical depth of all the layers in front of the opaque surface, at a
// sixteenth of the pixels. It is summed by additive blending.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/characters/hair_alpha.glsl"
#include "shaders/common/depth.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { ivec2 size; };
layout(location = 0) out float density;

void main() {
    vec4 opaque = textureGather(depthTexture, gl_FragCoord.xy / vec2(size));
    density = opticalDepth(hairAlpha(rasterisedPoint())) * float(gl_FragCoord.z > max(maxOf(opaque.xyz), opaque.w));
}
