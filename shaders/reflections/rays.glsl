// What tracing and resolving share. There is one ray for each square of 2x2 pixels, from each of them in turn.
#include "shaders/reflections/deferred.glsl"
#include "shaders/reflections/slab.glsl"
#include "shaders/shading/microfacet.glsl"

ivec2 pixelOfRay(ivec2 ray) {
    int turn = view.frameIndex + (view.frameIndex >> 3);  // It must not keep step with TAA's jitter.
    ivec2 pixel = 2 * ray + ivec2(turn & 1, ((turn + 1) >> 1) & 1);
    if (!isShaded(pixel)) pixel.x ^= int(view.checkerSide);
    return min(pixel, view.size - 1);
}

// How much of its reflection a lobe takes from rays.
float tracedShare(float roughness) { return saturate((ssr.maxRoughness - roughness) / (0.25 * ssr.maxRoughness)); }

bool traces(ivec2 pixel) {
    return hasLobe(pixel) && texelFetch(lobes, pixel, 0).w < ssr.maxRoughness && maxOf(texelFetch(glossWeights, pixel, 0).rgb) > 0.0;
}

// The density of directions that are mirrored in visible facets. But for shadowing it is also the BRDF times the cosine.
float lobeDensity(Lobe lobe, vec3 direction) {
    float alpha = square(lobe.roughness);
    float nv = max(dot(lobe.normal, lobe.toEye), 1e-3);
    return ggxDistribution(lobe.normal, safeNormalize(direction + lobe.toEye), alpha) * 0.5 / (nv + sqrt(mix(nv * nv, 1.0, alpha * alpha)));
}
