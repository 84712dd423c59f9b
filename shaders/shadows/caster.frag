// The holes in a shadow caster. A blended or transmissive surface keeps a share of its texels, which the filter turns
// into a paler shadow. Its pattern moves with depth, so that layers darken each other.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/shadows/lamp_body.glsl"
#include "shaders/transparency/opacity.glsl"

layout(location = shadowMapLocation) uniform uint drawnMap;

void main() {
    SurfacePoint point = rasterisedPoint();
#ifdef ALPHA_DITHER
    ShadowMap map = shadowMaps[drawnMap];
    float z = dot(map.mapFromWorld[2], vec4(point.at.position, 1));
    float layer = floor((map.kind == parallelMap ? z : log(z)) * map.scale / 8.0);
    uvec3 cell = uvec3(ivec3(gl_FragCoord.xy - map.centre + map.halfSide, layer));
    uint lattice = cell.x * 3242174889u + cell.y * 2447445414u + cell.z * 2654435769u;  // Roberts's R2 sequence.
    if (opacityToLight(point) <= float(lattice >> 8) * exp2(-24.0)) discard;
#endif
#ifdef ALPHA_MASK
    if (baseColorAt(point).a < materials[point.material].alphaCutoff) discard;
#endif
    if (hasTexture(emissiveTexture)) {
        bool glows = maxOf(materials[point.material].emission * texel(point, emissive).rgb) >= 0.2 * lampGlow;
        bool isLamp = shadowMaps[drawnMap].kind != parallelMap;
        if (glows && isLamp && surroundsLight(instanceBoxes[varyingInstance], shadowMaps[drawnMap])) discard;
    }
}
