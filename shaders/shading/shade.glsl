// The colour of a surface point, for fragment and compute shaders alike.
#include "shaders/shading/direct_light.glsl"
#include "shaders/shading/indirect_light.glsl"
#include "shaders/shading/screen_occlusion.glsl"

struct Shaded {
    vec4 color;  // Pre-exposed radiance, and straight alpha.
    DeferredLobes deferred;
};

Shaded shade(SurfacePoint point, ivec2 pixel) {
    Surface s = surfaceAt(point, pixel);
    addScreenOcclusion(s, pixel);
    DeferredLobes deferred = nothingDeferred;
    vec3 radiance = has(featureUnlit) ? s.baseColor.rgb * environment.unlitRadiance
                                      : s.emission + indirectLight(s, deferred) + directLight(s, pixel);
    return Shaded(vec4(storedColor(radiance), s.baseColor.a), deferred);
}
