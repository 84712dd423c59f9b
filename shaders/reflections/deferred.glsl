// The lobes that opaque shading has left unlit, read back from their buffers.
#include "shaders/common/depth.glsl"
#include "shaders/reflections/surroundings.glsl"

layout(binding = lobeSlot) uniform sampler2D lobes;
layout(binding = glossWeightSlot) uniform sampler2D glossWeights;
layout(binding = ambientWeightSlot) uniform sampler2D ambientWeights;

struct Lobe {
    vec3 position;
    vec3 toEye;
    vec3 normal;
    float roughness;
    float depth;
};

bool hasLobe(ivec2 pixel) { return isOnScreen(pixel) && isShaded(pixel) && texelFetch(depthTexture, pixel, 0).x > 0.0; }

Lobe lobeAt(ivec2 pixel) {
    float depth = viewDepth(texelFetch(depthTexture, pixel, 0).x);
    Ray ray = worldRay(vec2(pixel) + 0.5);
    vec4 stored = texelFetch(lobes, pixel, 0);
    return Lobe(ray.origin + ray.direction * depth, -normalize(ray.direction), safeNormalize(stored.xyz * 2.0 - 1.0), stored.w, depth);
}

// The radiance that those lobes add. `traced` is a better reflection, premultiplied by the share that it replaces.
vec3 deferredLight(ivec2 pixel, Lobe lobe, vec4 traced) {
    Cluster cluster = clusterAt(pixel, lobe.depth);
    vec4 weight = texelFetch(glossWeights, pixel, 0);
    vec3 reflection = blurredSurroundings(lobe.position, cluster, lobeDirection(lobe.normal, lobe.toEye, lobe.roughness), lobe.roughness);
    // What a ray has hit is the very thing that the occlusion stood for.
    vec3 radiance = weight.rgb * (traced.rgb / max(weight.a, 0.05) + (1.0 - traced.a) * reflection);
#ifdef DEFER_AMBIENT
    radiance += texelFetch(ambientWeights, pixel, 0).rgb * ambientSurroundings(lobe.position, cluster, lobe.normal);
#endif
    return radiance;
}
