// The colour of a surface point, for fragment and compute shaders alike.
#include "shaders/shading/direct_light.glsl"
#include "shaders/shading/hair.glsl"
#include "shaders/shading/indirect_light.glsl"
#include "shaders/shading/screen_occlusion.glsl"
#include "shaders/shading/skin.glsl"

struct Shaded {
    vec4 color;  // Pre-exposed radiance, and straight alpha.
    DeferredLobes deferred;
    SkinLight skin;  // With SKIN_APART, the colour still lacks it.
};

vec3 reflectedLight(Surface s, SurfacePoint point, ivec2 pixel, inout DeferredLobes deferred, inout SkinLight skin) {
    if (has(featureHair)) return indirectLight(s, deferred) + lightHair(s, point, pixel);
    if (!has(featureSkin)) return indirectLight(s, deferred) + directLight(s, pixel);
    vec3 radiance = lightSkin(s, point, pixel, skin, deferred);
#ifndef SKIN_APART
    radiance += skin.albedo * skin.light;
#endif
    return radiance;
}

Shaded shade(SurfacePoint point, ivec2 pixel) {
    Surface s = surfaceAt(point, pixel);
    addScreenOcclusion(s, pixel);
    DeferredLobes deferred = nothingDeferred;
    SkinLight skin = noSkin;
    vec3 radiance = has(featureUnlit) ? s.baseColor.rgb * environment.unlitRadiance
                                      : s.emission + reflectedLight(s, point, pixel, deferred, skin);
    return Shaded(vec4(storedColor(radiance), s.baseColor.a), deferred, skin);
}
