// Image-based light by the split sum (Karis 2013): a blurred cube for the lobe's shape, the albedo table for its size.
// The blur assumes a head-on view, so reflections at grazing angles are round where they should be long.
// With DEFER_GLOSS and DEFER_AMBIENT, the main lobes only leave their weights, for reflections/apply.comp.
#include "shaders/reflections/surroundings.glsl"
#include "shaders/shading/surface.glsl"

struct DeferredLobes {
    vec4 lobe;         // The normal, from 0 to 1, and the roughness.
    vec4 glossWeight;  // With the occlusion that is part of it.
    vec3 ambientWeight;
};

const DeferredLobes nothingDeferred = DeferredLobes(vec4(0.5, 1, 0.5, 1), vec4(0), vec3(0));

// A stretched lobe is a row of round ones, on facets that tilt along the stretch as GGX's slopes are spread.
vec3 stretchedReflection(Surface s) {
    const int taps = 8;
    float spread = sqrt(max(square(square(s.stretchedRoughness)) - square(square(s.roughness)), 0.0));
    float roughness = sqrt(max(square(s.roughness), spread * 1.5 / float(taps)));
    vec4 sum = vec4(0);
    for (int i = 0; i < taps; ++i) {
        float share = (float(i) + 0.5) * 2.0 / float(taps) - 1.0;
        vec3 facet = s.normal + s.anisotropyFrame[0] * spread * share * inversesqrt(1.0 - share * share);
        vec3 direction = lobeDirection(normalize(facet), s.toEye, s.roughness);
        float weight = max(dot(facet, s.toEye), 0.0) * saturate(4.0 * dot(direction, s.normal) + 0.5) + 1e-4;
        sum += vec4(blurredSurroundings(s.position, s.cluster, direction, roughness), 1) * weight;
    }
    return sum.rgb / sum.a;
}

vec3 roundReflection(Surface s, vec3 normal, float roughness) {
    return blurredSurroundings(s.position, s.cluster, lobeDirection(normal, s.toEye, roughness), roughness);
}

vec3 topLobeLight(Surface s, vec3 normal, float roughness, vec3 albedo, vec3 occlusion, inout DeferredLobes deferred) {
#ifdef DEFER_GLOSS
    deferred.lobe = vec4(normal * 0.5 + 0.5, roughness);
    deferred.glossWeight = vec4(albedo * occlusion, maxOf(occlusion));
    return vec3(0);
#else
    return albedo * occlusion * roundReflection(s, normal, roughness);
#endif
}

vec3 indirectLight(Surface s, out DeferredLobes deferred) {
    deferred = nothingDeferred;
    deferred.lobe.xyz = s.normal * 0.5 + 0.5;
    vec3 radiance = vec3(0);
    vec3 ambientWeight = s.diffuse * s.baseWeight;
    if (!has(featureMatte)) {
        vec3 albedo = s.singleScatter * s.baseWeight;
        ambientWeight += albedo * (s.scatterGain - 1.0);  // After several bounces light has forgotten its direction.
        radiance = has(featureAnisotropy)  ? albedo * s.specularOcclusion * stretchedReflection(s)
                   : has(featureClearcoat) ? albedo * s.specularOcclusion * roundReflection(s, s.normal, s.roughness)
                                           : topLobeLight(s, s.normal, s.roughness, albedo, s.specularOcclusion, deferred);
    }
    if (has(featureSheen)) ambientWeight += s.sheen * s.sheenAlbedo;
    if (has(featureClearcoat)) radiance += topLobeLight(s, s.coatNormal, s.coatRoughness, vec3(s.coatAlbedo), s.coatOcclusion, deferred);
    ambientWeight *= s.diffuseOcclusion;
#ifdef DEFER_AMBIENT
    if (!has(featureClearcoat)) {  // A coat has a normal of its own, and only one is kept.
        deferred.ambientWeight = ambientWeight;
        return radiance;
    }
#endif
    return radiance + ambientWeight * ambientSurroundings(s.position, s.cluster, s.normal);
}
