// Image-based light by the split sum (Karis 2013): a blurred cube for the lobe's shape, the albedo table for its size.
// The blur assumes a head-on view, so reflections at grazing angles are round where they should be long.
#include "shaders/shading/environment.glsl"
#include "shaders/shading/surface.glsl"

layout(binding = reflectionCubeSlot) uniform samplerCube reflectionCube;
layout(binding = irradianceCubeSlot) uniform samplerCube irradianceCube;  // Over pi.

vec3 blurredEnvironment(vec3 direction, float roughness) {
    float level = pow(roughness, 1.0 / roughnessCurve) * float(reflectionLevels - 1);
    return textureLod(reflectionCube, environmentDirection(direction), level).rgb;
}

// A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers 2014).
vec3 lobeDirection(vec3 normal, vec3 toEye, float roughness) {
    float alpha = square(roughness);
    return mix(normal, reflect(-toEye, normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
}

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
        sum += vec4(blurredEnvironment(direction, roughness), 1) * weight;
    }
    return sum.rgb / sum.a;
}

vec3 environmentLight(Surface s) {
    vec3 ambient = textureLod(irradianceCube, environmentDirection(s.normal), 0.0).rgb * s.diffuseOcclusion;
    vec3 radiance = s.diffuse * ambient;
    if (!has(featureMatte)) {
        vec3 reflection = has(featureAnisotropy)
                              ? stretchedReflection(s)
                              : blurredEnvironment(lobeDirection(s.normal, s.toEye, s.roughness), s.roughness);
        // After several bounces light has forgotten its direction.
        radiance += s.singleScatter * (reflection * s.specularOcclusion + (s.scatterGain - 1.0) * ambient);
    }
    radiance *= s.baseWeight;
    if (has(featureSheen)) radiance += s.sheen * s.sheenAlbedo * ambient;
    if (has(featureClearcoat)) {
        vec3 direction = lobeDirection(s.coatNormal, s.toEye, s.coatRoughness);
        radiance += s.coatAlbedo * blurredEnvironment(direction, s.coatRoughness) * s.coatOcclusion;
    }
    return radiance * environment.scale;
}
