#include "renderer/characters/models.hpp"

#include <algorithm>

namespace woodward {

Material withModelFactors(Material material) {
    const MaterialModel model = material.model;
    if (material.wetness > 0) material.specular = std::max(material.specular, material.wetness);
    if (model != MaterialModel::Skin && model != MaterialModel::Hair && model != MaterialModel::Eye) return material;

    material.metallic = 0;
    if (model == MaterialModel::Skin) return material;
    if (std::exchange(material.specularGlossiness, false)) {
        material.roughness = 1 - material.glossiness;
        material.texture(TextureSlot::MetallicRoughness).reset();
    }
    if (model == MaterialModel::Eye && material.clearcoat == 0) {
        constexpr float tearFilmRoughness = 0.1f;
        material.clearcoat = 1;
        material.clearcoatRoughness = std::min(material.roughness, tearFilmRoughness);
    }
    return material;
}

ShaderVariant modelParts(const Material& material) {
    const uint32_t wet = material.wetness > 0 ? gpu::featureWet | (material.ripples > 0 ? gpu::featureRipples : 0) : 0;
    const uint32_t occlusion = material.alphaMode == AlphaMode::Opaque ? gpu::featureVertexOcclusion : 0;
    switch (material.model) {
        case MaterialModel::Skin: return {gpu::featureSkin | occlusion | wet, 1u << gpu::thicknessTexture};
        // The lobes of these two take the place of the usual one.
        case MaterialModel::Eye: return {gpu::featureEye | gpu::featureMatte};
        case MaterialModel::Hair:
            return {gpu::featureHair | gpu::featureMatte,
                    1u << gpu::metallicRoughnessTexture | 1u << gpu::anisotropyTexture};
        default: return {wet};
    }
}

}  // namespace woodward
