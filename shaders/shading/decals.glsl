// Decals from the pixel's cluster (Sousa and Geffroy 2016): materials projected onto whatever lies in their boxes.
// They fade on surfaces that turn away from them, where their images would stretch, and towards the box's ends.
#include "shaders/common/color.glsl"
#include "shaders/lights/clusters.glsl"
#include "shaders/shading/normals.glsl"

// Premultiplied layers, with the coverage last.
struct Decals {
    vec4 color;
    float metallic;  // It has the colour's coverage.
    vec2 roughness;
    vec4 normal;
};

vec4 decalTexel(uint material, uint slot, uint layers, Footprint place, vec4 missing) {
    uint layer = bitfieldExtract(layers, 10 * int(slot), 10);
    if (layer == noDecalLayer) return missing;
    TextureUse use = materials[material].textures[slot];
    mat2 turn = mat2(use.u, use.v);
    return textureGrad(slides, vec3(fract(turn * place.at.xy + use.offset), layer), turn * place.dx, turn * place.dy);
}

void addDecal(inout Decals decals, BoxRecord box, SurfacePoint point, vec3 normal) {
    vec3 p = pointInBox(box, point.at.position);
    if (maxOf(abs(p)) >= 1.0) return;
    float fade = smoothstep(0.1, 0.4, dot(normal, normalize(box.boxFromWorld[2].xyz))) * saturate(4.0 - 4.0 * abs(p.z));
    if (fade <= 0.0) return;

    const vec2 toUv = vec2(0.5, -0.5);
    float bias = exp2(view.mipBias);
    Footprint place = Footprint(vec3(p.xy * toUv + 0.5, 0), stepInBox(box, point.dx.position).xy * toUv * bias,
                                stepInBox(box, point.dy.position).xy * toUv * bias);
    uint material = box.details.x;
    vec4 color = decalTexel(material, baseColorTexture, box.details.z, place, vec4(1));
    color = vec4(linearFromSrgb(color.rgb), color.a) * materials[material].baseColor;
    vec4 map = decalTexel(material, metallicRoughnessTexture, box.details.z, place, vec4(1));
    vec3 bump = decalTexel(material, normalTexture, box.details.z, place, vec4(0.5, 0.5, 1, 1)).xyz * 2.0 - 1.0;
    vec3 right = safeNormalize(cross(box.boxFromWorld[1].xyz, normal));
    right *= sign(dot(right, box.boxFromWorld[0].xyz));
    vec3 up = safeNormalize(box.boxFromWorld[1].xyz - normal * dot(normal, box.boxFromWorld[1].xyz));
    vec3 bumped = safeNormalize(mat2x3(right, up) * bump.xy * materials[material].normalScale + normal * bump.z);

    vec3 coverage = unpackUnorm4x8(box.details.y).xyz * saturate(color.a) * fade;
    decals.color = mix(decals.color, vec4(color.rgb, 1), coverage.x);
    decals.metallic = mix(decals.metallic, materials[material].metallic * map.b, coverage.x);
    decals.roughness = mix(decals.roughness, vec2(materials[material].roughness * map.g, 1), coverage.y);
    decals.normal = mix(decals.normal, vec4(bumped, 1), coverage.z);
}

Decals decalsAt(SurfacePoint point, vec3 normal, Cluster cluster) {
    Decals decals = Decals(vec4(0), 0.0, vec2(0), vec4(0));
#ifdef DECALS
    for (uint i = cluster.decals; i < cluster.lights; ++i) addDecal(decals, loadBox(listed(i)), point, normal);
#endif
    return decals;
}

vec4 underDecals(vec4 color, Decals decals) { return vec4(color.rgb * (1.0 - decals.color.a) + decals.color.rgb, color.a); }

ShadingNormal underDecals(ShadingNormal normal, Decals decals) {
#ifdef DECALS
    normal.direction = safeNormalize(normal.direction * (1.0 - decals.normal.a) + decals.normal.xyz);
    normal.turn *= square(1.0 - decals.normal.a);
#endif
    return normal;
}
