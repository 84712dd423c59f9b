// Hair's second pass: an alpha test whose threshold falls where the layers together let almost nothing through. What
// passes is opaque from here on, so the layers under it are never lit, and their colour is taken to be its own.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/characters/hair_alpha.glsl"

layout(binding = hairDensitySlot) uniform sampler2D hairDensity;
layout(location = 0) out uvec2 visible;

// Filtering what gets through, and not the optical depth, lets one clear texel outweigh three dense ones.
float throughAllLayers() {
    vec2 uv = gl_FragCoord.xy / vec2(view.size);
    vec2 size = vec2(textureSize(hairDensity, 0));
    vec2 corner = round(uv * size);
    vec4 through = exp(-textureGather(hairDensity, corner / size));
    vec2 within = uv * size - corner + 0.5;
    return mix(mix(through.w, through.z, within.x), mix(through.x, through.y, within.x), within.y);
}

void main() {
    float threshold = mix(0.35, 0.98, smoothstep(0.002, 0.03, throughAllLayers()));
    if (hairAlpha(rasterisedPoint()) < threshold) discard;
    visible = uvec2(varyingInstance, varyingFirstElement + gl_PrimitiveID);
}
