// Skin: two specular lobes, and diffuse light kept apart from its colour so that characters/scatter.comp can spread it.
// Light also comes through from behind, by Burley's profile across a slab (Golubev 2018). The shadow map says how far
// away the light went in (Jimenez et al. 2010), so whatever shadows an ear also puts out its glow. Flesh thinner than
// the map's texels glows too little, unless the material gives its thickness.
#include "shaders/shading/any_side.glsl"
#include "shaders/shading/direct_light.glsl"
#include "shaders/shading/indirect_light.glsl"

struct SkinLight {
    vec3 light;  // What a white surface would send back.
    vec3 albedo;
    float fleshiness;  // From 0 to 1: thin flesh spreads less light, and less far.
};

const SkinLight noSkin = SkinLight(vec3(0), vec3(0), 0.0);

struct Flesh {
    vec3 distances;
    float thickness;  // Metres, or negative if the material does not say.
    vec3 normal;      // Without the pores.
};

Flesh fleshAt(Surface s, SurfacePoint point) {
    float thickness = materials[point.material].fleshThickness * length(instances[point.instance].worldFromMesh[0].xyz);
    const float usualThickest = 0.03;
    if (thickness == 0.0) thickness = hasTexture(thicknessTexture) ? usualThickest : -1.0;
    return Flesh(max(materials[point.material].scatterDistance, 1e-12), thickness * texel(point, thickness).g, tangentFrame(point, s.toEye)[2]);
}

vec3 throughSlab(Flesh flesh, float thickness) {
    vec3 far = exp(-thickness / (3.0 * flesh.distances));
    return 0.25 * far * far * far + 0.75 * far;
}

// The share of a light behind the surface that reaches a point through the flesh.
vec3 throughFlesh(Flesh flesh, Light light, ShadowPoint point) {
    vec3 unshadowed = flesh.thickness < 0.0 ? vec3(0) : throughSlab(flesh, flesh.thickness);
    ShadowMap map;
    if (!findShadowMap(light, point, map)) return unshadowed;
    bool parallel = map.kind == parallelMap;
    vec3 p = vec4(point.position, 1) * map.mapFromWorld;
    float texelSize = (parallel ? 1.0 : max(p.z, map.near)) / map.scale;
    const float radius = 1.5;  // Texels.
    vec2 texel = map.centre + clamp(p.xy / texelSize, radius + 1.0 - map.halfSide, map.halfSide - radius - 1.0);
    vec2 direction = point.turn * radius;

    float known = max(flesh.thickness, 0.0);
    vec3 sum = vec3(0);
    for (int i = 0; i < 8; i += 2, direction = goldenTurn * (goldenTurn * direction)) {
        vec2 offset = direction * tapDistance(i);
        float stored = texelFetch(shadowAtlas, ivec2(texel + offset), 0).x;
        float entry = parallel ? (1.0 - stored) * map.far : map.near / max(stored, 1e-12);
        float path = length(vec3(0.5 * offset * texelSize, p.z - entry));
        sum += throughSlab(flesh, max(known, path - min(known, radius * texelSize)));
    }
    return mix(unshadowed, sum / 4.0, map.strength);
}

// A broad lobe for the skin and a narrow one for the oil on it (Penner and Borshukov 2011).
vec3 skinHighlight(Surface s, vec3 l) {
    Surface oil = s;
    oil.roughness = max(0.6 * s.roughness, leastRoughness);
    s.roughness = min(1.07 * s.roughness, 1.0);
    return mix(reflected(s, l), reflected(oil, l), 0.15);
}

// Returns the radiance that the surface itself reflects, and leaves what goes under it in `skin`.
vec3 lightSkin(Surface s, SurfacePoint point, ivec2 pixel, out SkinLight skin, out DeferredLobes deferred) {
    Flesh flesh = fleshAt(s, point);
    skin.albedo = s.diffuse * s.baseWeight;
    skin.light = s.diffuseOcclusion * ambientSurroundings(s.position, s.cluster, s.normal);
    skin.fleshiness = flesh.thickness < 0.0 ? 1.0 : max(1.0 - exp(-flesh.thickness / maxOf(flesh.distances)), 1e-3);
    s.diffuse = vec3(0);
    vec3 radiance = indirectLight(s, deferred);

    Receiver receiver = receiverAt(s.position, flesh.normal, pixel, s.cluster);
    for (uint i = s.cluster.lights; i < s.cluster.probes; ++i) {
        Light light = loadLight(listed(i));
        Incoming incoming;
        if (!arriveUnshadowed(light, receiver, incoming)) continue;
        float nl = dot(s.normal, incoming.direction);
        float behind = -dot(flesh.normal, incoming.direction);
        if (nl > 0.0) {
            vec3 illuminance = incoming.illuminance * lightShadow(light, receiver.at, receiver.suns);
            // Shadow maps leak at grazing angles, just where Fresnel would make a glint of every leak.
            radiance += skinHighlight(s, incoming.direction) * illuminance * smoothstep(0.05, 0.3, -behind);
            skin.light += illuminance * nl / pi;
        }
#ifndef SKIN_BLOCKS_LIGHT
        if (behind > 0.0) skin.light += incoming.illuminance * throughFlesh(flesh, light, receiver.at) * behind / pi;
#endif
    }
    return radiance;
}
