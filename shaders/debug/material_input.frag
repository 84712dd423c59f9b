// One input of the nearest material, blended ones too, as shading gets it: after textures, decals and water.
// Colours are encoded as sRGB. Numbers and directions are not, so that a byte of the picture is the value.
#include "shaders/common/color.glsl"
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/shading/surface.glsl"
#include "shaders/shared/debug.h"
#include "shaders/transparency/opacity.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { uint shown; };
layout(location = 0) out vec4 result;

vec3 colorBytes(vec3 color) { return srgbFromLinear(max(color, 0.0) / max(maxOf(color), 1.0)); }
vec3 directionBytes(vec3 direction) { return 0.5 + 0.5 * direction; }

vec3 inputOf(Surface s, SurfacePoint point) {
    mat3 frame = tangentFrame(point, s.toEye);
    switch (shown) {
        case showBaseColor: return colorBytes(s.baseColor.rgb);
        case showVertexColor: return colorBytes(point.at.color.rgb);
        case showNormal: return directionBytes(s.normal);
        case showVertexNormal: return directionBytes(frame[2]);
        case showTangent: return directionBytes(textureAxes(point, frame)[0]);
        case showUv: return vec3(fract(point.at.uv[0]), 0);
        case showRoughness: return vec3(has(featureMatte) ? 1.0 : s.roughness);
        case showMetallic: return vec3(has(featureMatte) ? 0.0 : s.metallic);
        case showSpecular: return has(featureMatte) ? vec3(0) : colorBytes(s.f0);
        case showOcclusion: return s.diffuseOcclusion;
        case showEmission: return colorBytes(s.emission);
        case showClearcoat: return vec3(has(featureClearcoat) ? s.coat : 0.0);
        case showSheen: return colorBytes(s.sheen);
        case showAnisotropy: return vec3(has(featureAnisotropy) ? anisotropyAt(point).z : 0.0);
        case showIridescence: return vec3(has(featureIridescence) ? iridescenceAt(point) : 0.0);
        case showTransmission: return vec3(has(featureTransmission) ? transmissionAt(point) : 0.0);
    }
    return vec3(0);
}

void main() {
    SurfacePoint point = rasterisedPoint();
    Surface s = surfaceAt(point, ivec2(gl_FragCoord.xy));
    float coverage = 1.0;
#ifdef MASKED
    coverage = step(materials[point.material].alphaCutoff, s.baseColor.a);
#endif
#ifdef BLENDED
    coverage = coverageOf(point.material, s.baseColor.a);
#endif
    result = vec4(shown == showAlpha ? vec3(coverage) : inputOf(s, point), 1);
    if (coverage < 0.01) discard;
}
