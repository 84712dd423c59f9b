// A film of water (Lagarde 2013). It darkens what it soaks into and, where it can lie, fills the bumps and smooths the
// highlight. It changes the surface's own lobe and is no layer of its own, so it costs the light loop nothing.
#include "shaders/shading/decals.glsl"
#include "shaders/shading/ripples.glsl"

// Laid over the decals, as one more of them. `level` is the normal of the surface without its bumps.
void addWater(inout Decals decals, inout ShadingNormal normal, SurfacePoint point, vec3 level) {
    const float waterRoughness = 0.05;
    float wetness = materials[point.material].wetness * mix(0.5, 1.0, smoothstep(-0.1, 0.8, level.y));
    float soaked = 0.45 * smoothstep(0.0, 0.6, wetness) * (1.0 - materials[point.material].metallic * texel(point, metallicRoughness).b);
    decals.color = mix(decals.color, vec4(0, 0, 0, 1), soaked);

    float film = square(wetness);
    decals.roughness = mix(decals.roughness, vec2(waterRoughness, 1), film);
    normal.direction = safeNormalize(mix(normal.direction, level, film));
    normal.turn = mix(normal.turn, dot(point.dx.normal, point.dx.normal) + dot(point.dy.normal, point.dy.normal), film);
    if (!has(featureRipples)) return;

    float rain = materials[point.material].ripples;
    float pixelSize = sqrt(length(point.dx.position) * length(point.dy.position));
    vec2 slope = 0.3 * rippleStrength(rain, level.y, pixelSize) * rippleSlope(point.at.position.xz, rain);
    normal.direction = safeNormalize(normal.direction + vec3(slope.x, 0, slope.y));
}
