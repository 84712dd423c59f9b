// Turns a material at a point into the weights of its lobes, as seen from the eye: clear coat over sheen over
// specular over diffuse. Each layer passes on what it does not reflect, so a white surface reflects exactly all light.
// That uses the albedo towards the eye alone, which is cheap but not reciprocal.
#include "shaders/common/view.glsl"
#include "shaders/shading/decals.glsl"
#include "shaders/shading/eye.glsl"
#include "shaders/shading/iridescence.glsl"
#include "shaders/shading/normals.glsl"
#include "shaders/shading/wet.glsl"
#include "shaders/shared/environment.h"

layout(binding = albedoTableSlot) uniform sampler2D albedoTable;

struct Surface {
    vec3 position;
    Cluster cluster;
    vec3 toEye;
    vec3 triangleNormal;
    vec3 normal;
    float nv;
    vec4 baseColor;
    vec3 emission;

    // The share of indirect light that reaches each lobe.
    vec3 diffuseOcclusion;
    vec3 specularOcclusion;
    vec3 coatOcclusion;

    vec3 diffuse;

    float metallic;
    float roughness;
    vec3 f0;
    float f90;
    vec3 singleScatter;  // The specular albedo after one bounce among the facets,
    vec3 scatterGain;    // and the factor that adds the further ones.
    mat3 anisotropyFrame;
    float stretchedRoughness;  // Along the frame's x axis.

    vec3 sheen;
    float sheenRoughness;
    float sheenAlbedo;

    float coat;
    float coatRoughness;
    float coatAlbedo;
    vec3 coatNormal;

    float baseWeight;  // What the coat and the sheen let through.
};

const vec3 coatF0 = vec3(0.04);

vec3 lobeAlbedos(float nv, float roughness) {
    vec2 size = vec2(textureSize(albedoTable, 0));
    return textureLod(albedoTable, (vec2(sqrt(nv), roughness) * (size - 1.0) + 0.5) / size, 0.0).xyz;
}

// Specular albedo with every bounce: light that one facet blocks meets another, at the average Fresnel
// (Fdez-Aguera 2019).
vec3 multipleScatter(vec3 f0, float f90, vec2 table) {
    vec3 averageFresnel = mix(f0, vec3(f90), 1.0 / 21.0);
    return (f0 * table.x + f90 * table.y) / (1.0 - averageFresnel * (1.0 - table.x - table.y));
}

float iridescenceAt(SurfacePoint point) { return materials[point.material].iridescence * texel(point, iridescence).r; }

// The f0 whose Schlick curve gives a film's reflectance at this angle.
vec3 filmF0(vec3 baseF0, SurfacePoint point, float nv) {
    vec2 range = materials[point.material].iridescenceThickness;
    float thickness = mix(range.x, range.y, texel(point, iridescenceThickness).g);
    float strength = iridescenceAt(point) * float(thickness > 0.0);
    vec3 film = thinFilmReflectance(baseF0, materials[point.material].iridescenceIor, thickness, nv);
    float grazing = min(fifthPower(1.0 - nv), 0.999);
    return mix(baseF0, clamp((film - grazing) / (1.0 - grazing), 0.0, 1.0), strength);
}

// Its direction in tangent space, before the material turns it, and its strength.
vec3 anisotropyAt(SurfacePoint point) {
    vec3 map = hasTexture(anisotropyTexture) ? texel(point, anisotropy).rgb * vec3(2, 2, 1) - vec3(1, 1, 0) : vec3(1, 0, 1);
    return map * vec3(1, 1, materials[point.material].anisotropy);
}

void addAnisotropy(inout Surface s, SurfacePoint point, mat3 frame) {
    vec3 map = anisotropyAt(point);
    vec2 turn = materials[point.material].anisotropyDirection;
    vec3 along = frame * vec3(mat2(turn.x, turn.y, -turn.y, turn.x) * map.xy, 0);
    vec3 across = safeNormalize(cross(s.normal, along));
    s.anisotropyFrame = mat3(cross(across, s.normal), across, s.normal);
    s.stretchedRoughness = sqrt(mix(square(s.roughness), 1.0, square(map.z)));
}

void addBase(inout Surface s, SurfacePoint point, mat3 frame, ShadingNormal normal, Decals decals) {
    vec4 map = texel(point, metallicRoughness);
    float metallic = materials[point.material].metallic * map.b;
    float roughness = materials[point.material].roughness * map.g;
    float specular = materials[point.material].specular * texel(point, specular).a;
    vec3 dielectricF0 = min(materials[point.material].reflectance * texel(point, specularColor).rgb, 1.0) * specular;
    if (has(featureSpecularGlossiness)) {
        metallic = 0.0;
        roughness = 1.0 - materials[point.material].roughness * map.a;
        dielectricF0 *= map.rgb;
    }
    metallic = metallic * (1.0 - decals.color.a) + decals.metallic;
    roughness = roughness * (1.0 - decals.roughness.y) + decals.roughness.x;
    s.metallic = metallic;
    s.roughness = s.stretchedRoughness = filteredRoughness(roughness, normal);
    if (has(featureAnisotropy)) addAnisotropy(s, point, frame);

    vec3 metalF0 = s.baseColor.rgb;
    if (has(featureIridescence)) {
        dielectricF0 = filmF0(dielectricF0, point, s.nv);
        metalF0 = filmF0(metalF0, point, s.nv);
    }
    vec2 table = lobeAlbedos(s.nv, 0.5 * (s.roughness + s.stretchedRoughness)).xy;
    vec3 dielectricAlbedo = multipleScatter(dielectricF0, specular, table);
    s.f0 = mix(dielectricF0, metalF0, metallic);
    s.f90 = mix(specular, 1.0, metallic);
    s.singleScatter = s.f0 * table.x + s.f90 * table.y;
    s.scatterGain = mix(dielectricAlbedo, multipleScatter(metalF0, 1.0, table), metallic) / max(s.singleScatter, 1e-6);
    s.diffuse *= (1.0 - metallic) * (1.0 - maxOf(dielectricAlbedo));
}

void addSheen(inout Surface s, SurfacePoint point) {
    const float leastSheenRoughness = 0.1;
    s.sheen = materials[point.material].sheenColor * texel(point, sheenColor).rgb;
    s.sheenRoughness = max(materials[point.material].sheenRoughness * texel(point, sheenRoughness).a, leastSheenRoughness);
    s.sheenAlbedo = lobeAlbedos(s.nv, s.sheenRoughness).z;
    s.baseWeight *= 1.0 - maxOf(s.sheen) * s.sheenAlbedo;
}

void addCoat(inout Surface s, SurfacePoint point, mat3 frame) {
    float scale = materials[point.material].clearcoatNormalScale;
    ShadingNormal normal = smoothNormal(point, frame);
    if (hasTexture(clearcoatNormalTexture)) normal = mappedNormal(point, frame, clearcoatNormalMap, clearcoatNormalTexture, scale);
    s.coat = materials[point.material].clearcoat * texel(point, clearcoat).r;
    s.coatNormal = facingEye(normal.direction, s.toEye);
    s.coatRoughness = filteredRoughness(materials[point.material].clearcoatRoughness * texel(point, clearcoatRoughness).g, normal);
    vec2 table = lobeAlbedos(saturate(dot(s.coatNormal, s.toEye)), s.coatRoughness).xy;
    s.coatAlbedo = s.coat * (coatF0.x * table.x + table.y);
    s.baseWeight *= 1.0 - s.coatAlbedo;
    s.sheen *= 1.0 - s.coatAlbedo;
    s.emission *= 1.0 - s.coatAlbedo;
}

// Narrow lobes seen head-on escape the occlusion of the whole hemisphere (Lagarde 2014).
float lobeOpenness(float openness, float nv, float roughness) {
    return saturate(pow(nv + openness, exp2(-16.0 * square(roughness) - 1.0)) - 1.0 + openness);
}

// Adds the light that occluders of this albedo pass on, if they are as occluded as the point itself.
vec3 withBounces(float openness, vec3 albedo) { return openness / max(1.0 - albedo * (1.0 - openness), 1e-4); }

// Two measures of occlusion mostly see the same occluders, so the darker one counts and not their product.
void occlude(inout Surface s, float openness, vec3 occluderAlbedo) {
    s.diffuseOcclusion = min(s.diffuseOcclusion, withBounces(openness, occluderAlbedo));
    if (!has(featureMatte)) s.specularOcclusion = min(s.specularOcclusion, withBounces(lobeOpenness(openness, s.nv, s.roughness), occluderAlbedo));
    if (has(featureClearcoat)) s.coatOcclusion = min(s.coatOcclusion, withBounces(lobeOpenness(openness, s.nv, s.coatRoughness), occluderAlbedo));
}

ShadingNormal baseNormal(SurfacePoint point, mat3 frame) {
    if (!hasTexture(normalTexture)) return smoothNormal(point, frame);
    return mappedNormal(point, frame, normalMap, normalTexture, materials[point.material].normalScale);
}

vec3 directionToEye(vec3 position) {
    return isOrthographic() ? view.worldFromView[2].xyz : safeNormalize(view.worldFromView[3].xyz - position);
}

Surface surfaceAt(SurfacePoint point, ivec2 pixel) {
    Surface s;
    s.position = point.at.position;
    s.cluster = clusterAt(pixel, viewDepthOf(s.position));
    s.toEye = directionToEye(s.position);
    s.triangleNormal = triangleNormal(point, s.toEye);
    mat3 frame = tangentFrame(point, s.toEye);
    mat3 coatFrame = frame;
    if (has(featureEye)) lookIntoEye(point, frame, coatFrame[2], s.toEye);
    Decals decals = decalsAt(point, frame[2], s.cluster);
    ShadingNormal normal = underDecals(baseNormal(point, frame), decals);
    if (has(featureWet)) addWater(decals, normal, point, frame[2]);
    s.normal = has(featureMatte) ? normal.direction : facingEye(normal.direction, s.toEye);
    s.nv = clamp(dot(s.normal, s.toEye), 1e-3, 1.0);

    s.baseColor = underDecals(baseColorAt(point), decals);
    s.diffuse = s.baseColor.rgb;
    s.emission = materials[point.material].emission * texel(point, emissive).rgb;
    s.sheen = vec3(0);
    s.baseWeight = 1.0;
    if (!has(featureMatte)) addBase(s, point, frame, normal, decals);
    if (has(featureSheen)) addSheen(s, point);
    if (has(featureClearcoat)) addCoat(s, point, coatFrame);
    s.diffuseOcclusion = s.specularOcclusion = s.coatOcclusion = vec3(1);
    float openness = mix(1.0, texel(point, occlusion).r, materials[point.material].occlusionStrength);
    if (hasTexture(occlusionTexture)) occlude(s, openness, vec3(0));
    if (has(featureVertexOcclusion) && has(featureVertexColors)) occlude(s, point.at.color.a, min(s.baseColor.rgb, 1.0));
    return s;
}
