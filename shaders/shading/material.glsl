// Reads a material's factors and textures at a surface point.
#include "shaders/common/view.glsl"
#include "shaders/geometry/vertex.glsl"

layout(std430, binding = materialsSlot) readonly buffer MaterialBlock { Material materials[]; };

// Only the textures that a variant has are declared, in the order of their slots: NVIDIA's compiler counts unused
// samplers towards its limit of 32.
layout(binding = 0) uniform sampler2DArray materialMaps[TEXTURE_COUNT];
#define mapOf(slot) materialMaps[min(bitCount(uint(TEXTURES) & ((1u << (slot)) - 1u)), TEXTURE_COUNT - 1)]
#define normalMap mapOf(normalTexture)
#define clearcoatNormalMap mapOf(clearcoatNormalTexture)

// A pixel's place in a texture.
struct Footprint {
    vec3 at;  // With the layer.
    vec2 dx;
    vec2 dy;
};

Footprint footprint(SurfacePoint point, uint slot) {
    TextureUse use = materials[point.material].textures[slot];
    if (!has(featureUvTransforms)) return Footprint(vec3(point.at.uv[0], use.layer), point.dx.uv[0], point.dy.uv[0]);
    uint set = min(use.uvSet, UV_SETS - 1u);
    mat2 turn = mat2(use.u, use.v);
    return Footprint(vec3(turn * point.at.uv[set] + use.offset, use.layer), turn * point.dx.uv[set], turn * point.dy.uv[set]);
}

vec4 sampleFootprint(sampler2DArray image, Footprint uv) {
#if defined(HAS_QUADS) && !defined(SPARSE_QUADS)
    // A quad's own derivatives are quicker. They break on a transform, which llvmpipe does not load in helper lanes.
    if (!has(featureUvTransforms)) return texture(image, uv.at, view.mipBias);
#endif
    return textureGrad(image, uv.at, uv.dx * exp2(view.mipBias), uv.dy * exp2(view.mipBias));
}

// A texture's value, or white if the material has none.
#define texel(point, name) (hasTexture(name##Texture) ? sampleFootprint(mapOf(name##Texture), footprint(point, name##Texture)) : vec4(1))

vec4 baseColorAt(SurfacePoint point) {
    return materials[point.material].baseColor * point.at.color * texel(point, baseColor);
}
