// The light loop: every light of the pixel's cluster, through the surface's BRDF.
#include "shaders/lights/receiver.glsl"
#include "shaders/shading/surface.glsl"
#include "shaders/shared/sun_mask.h"

#ifdef SUN_MASK
layout(binding = sunMaskSlot) uniform sampler2D sunMask;
#endif

// The BRDF times the cosine, for light from direction l.
vec3 reflected(Surface s, vec3 l) {
    float nl = saturate(dot(s.normal, l));
    vec3 h = (l + s.toEye) * inversesqrt(max(dot(l + s.toEye, l + s.toEye), 1e-12));
    float vh = dot(s.toEye, h);

    vec3 brdf = s.diffuse / pi;
    if (!has(featureMatte)) {
        float alpha = square(s.roughness);
        float lobe = ggxDistribution(s.normal, h, alpha) * ggxVisibility(s.nv, nl, alpha);
        if (has(featureAnisotropy)) {
            vec3 v = vec3((s.toEye * s.anisotropyFrame).xy, s.nv);
            vec2 alphas = vec2(square(s.stretchedRoughness), alpha);
            lobe = anisotropicGgx(v, vec3((l * s.anisotropyFrame).xy, nl), h * s.anisotropyFrame, alphas);
        }
        brdf += lobe * schlick(s.f0, s.f90, vh) * s.scatterGain;
    }
    brdf *= s.baseWeight;
    if (has(featureSheen)) brdf += s.sheen * sheenLobe(s.nv, nl, dot(s.normal, h), square(s.sheenRoughness));
    if (!has(featureClearcoat)) return brdf * nl;

    float alpha = square(s.coatRoughness);
    float coatNl = saturate(dot(s.coatNormal, l));
    float lobe = ggxDistribution(s.coatNormal, h, alpha) * ggxVisibility(dot(s.coatNormal, s.toEye), coatNl, alpha);
    return brdf * nl + s.coat * lobe * schlick(coatF0, 1.0, vh) * coatNl;
}

mat2x3 facingOf(Surface s) { return mat2x3(s.normal, has(featureClearcoat) ? s.coatNormal : s.normal); }

vec3 directLight(Surface s, ivec2 pixel) {
    mat2x3 facing = facingOf(s);
    Receiver receiver = receiverAt(s.position, s.triangleNormal, pixel, s.cluster, facing);
#ifdef SUN_MASK
    receiver.suns = texelFetch(sunMask, pixel, 0);
#endif
    vec3 radiance = vec3(0);
    FOR_EACH_LIGHT(i, receiver, facing) {
        Incoming incoming;
        if (arrive(loadLight(listed(i)), receiver, facing, incoming) != exitLit) continue;
        radiance += reflected(s, incoming.direction) * incoming.illuminance;
    }
    return radiance;
}
