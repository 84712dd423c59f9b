// The holes in a shadow caster. A blended or transmissive surface keeps a share of its texels, which the filter turns
// into a paler shadow. Its pattern moves with depth, so that layers darken each other.
#include "shaders/shadows/lamp_body.glsl"
#include "shaders/transparency/opacity.glsl"

// `place` counts texels from the map's corner.
bool isHole(SurfacePoint point, uint mapIndex, ivec2 place) {
    ShadowMap map = shadowMaps[mapIndex];
#ifdef ALPHA_DITHER
    float z = dot(map.mapFromWorld[2], vec4(point.at.position, 1));
    uvec3 cell = uvec3(ivec3(place, floor((map.kind == parallelMap ? z : log(z)) * map.scale / 8.0)));
    uint lattice = cell.x * 3242174889u + cell.y * 2447445414u + cell.z * 2654435769u;  // Roberts's R2 sequence.
    if (opacityToLight(point) <= float(lattice >> 8) * exp2(-24.0)) return true;
#endif
#ifdef ALPHA_MASK
    if (baseColorAt(point).a < materials[point.material].alphaCutoff) return true;
#endif
    if (!hasTexture(emissiveTexture)) return false;
    bool glows = maxOf(materials[point.material].emission * texel(point, emissive).rgb) >= 0.2 * lampGlow;
    return glows && map.kind != parallelMap && surroundsLight(instanceBoxes[point.instance], map);
}
