// The colour of a surface point, for fragment and compute shaders alike: pre-exposed radiance, and straight alpha.
#include "shaders/shading/direct_light.glsl"
#include "shaders/shading/environment_light.glsl"
#include "shaders/shading/screen_occlusion.glsl"

vec4 shade(SurfacePoint point, ivec2 pixel) {
    Surface s = surfaceAt(point);
    addScreenOcclusion(s, pixel);
    vec3 radiance = has(featureUnlit) ? s.baseColor.rgb * environment.unlitRadiance
                                      : s.emission + environmentLight(s) + directLight(s, pixel);
    vec3 stored = isFinite(vec4(radiance, 0)) ? clamp(radiance * view.preExposure, 0.0, largestHalf) : vec3(0);
    return vec4(stored, s.baseColor.a);
}
