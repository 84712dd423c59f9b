#include "renderer/shading/materials.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "renderer/characters/models.hpp"
#include "renderer/gl/program.hpp"

namespace woodward {
namespace {

static_assert(textureSlotCount == gpu::materialTextureCount && size_t(TextureSlot::Thickness) == gpu::thicknessTexture);

constexpr uint32_t slots(auto... slot) {
    return ((1u << slot) | ...);
}

constexpr uint32_t normalMaps = slots(gpu::normalTexture, gpu::clearcoatNormalTexture);

/// Glass is clear unless its material says how clear, by alpha or by transmission.
float transmissionOf(const Material& material) {
    const bool blends = material.alphaMode == AlphaMode::Blend &&
                        (material.baseColor.a < 1 || material.texture(TextureSlot::BaseColor));
    if (material.model == MaterialModel::Glass) return material.transmission > 0 || blends ? material.transmission : 1;
    const bool allMetal =
        material.metallic == 1 && !material.specularGlossiness && !material.texture(TextureSlot::MetallicRoughness);
    return allMetal || material.model != MaterialModel::Standard ? 0 : material.transmission;
}

bool transmits(const Material& material) {
    return !material.unlit && (material.model == MaterialModel::Glass || transmissionOf(material) > 0);
}

bool hasVolume(const Material& material) {
    return transmits(material) && material.model != MaterialModel::Glass && material.thickness > 0;
}

uint32_t transmissionFeatures(const Material& material) {
    if (material.model == MaterialModel::Glass) return gpu::featureTransmission | gpu::featureGlass;
    constexpr float clearRoughness = 0.04f;  // It blurs by about a pixel.
    return gpu::featureTransmission |
           (hasVolume(material) || material.roughness > clearRoughness ? gpu::featureRefraction : 0) |
           (hasVolume(material) && material.dispersion > 0 ? gpu::featureDispersion : 0);
}

glm::vec3 absorptionOf(const Material& material) {
    if (!material.attenuationDistance) return glm::vec3(0);
    return -glm::log(glm::clamp(material.attenuationColor, 1e-9f, 1.0f)) /
           std::max(*material.attenuationDistance, 1e-20f);
}

/// The features and textures that can make a difference with a material's present factors.
ShaderVariant usefulParts(const Material& material) {
    if (material.unlit) return {gpu::featureUnlit, slots(gpu::baseColorTexture)};
    ShaderVariant parts{0, slots(gpu::baseColorTexture, gpu::normalTexture, gpu::occlusionTexture)};
    const auto add = [&](bool used, uint32_t feature, uint32_t textures) {
        parts.features |= used ? feature : 0;
        parts.textures |= used ? textures : 0;
    };
    const ShaderVariant ofModel = modelParts(material);
    add(true, ofModel.features, ofModel.textures);
    const bool matte = !material.specularGlossiness && material.metallic == 0 && material.specular == 0 &&
                       material.iridescence == 0 && !transmits(material);
    add(matte, gpu::featureMatte, 0);
    add(!matte, 0, slots(gpu::metallicRoughnessTexture, gpu::specularTexture, gpu::specularColorTexture));
    add(material.specularGlossiness, gpu::featureSpecularGlossiness, 0);
    add(material.emissive != glm::vec3(0), 0, slots(gpu::emissiveTexture));
    add(material.clearcoat > 0, gpu::featureClearcoat,
        slots(gpu::clearcoatTexture, gpu::clearcoatRoughnessTexture, gpu::clearcoatNormalTexture));
    add(material.sheenColor != glm::vec3(0), gpu::featureSheen,
        slots(gpu::sheenColorTexture, gpu::sheenRoughnessTexture));
    add(material.iridescence > 0, gpu::featureIridescence,
        slots(gpu::iridescenceTexture, gpu::iridescenceThicknessTexture));
    add(material.anisotropy > 0 && !matte, gpu::featureAnisotropy, slots(gpu::anisotropyTexture));
    add(transmits(material), transmissionFeatures(material), slots(gpu::transmissionTexture));
    add(hasVolume(material), 0, slots(gpu::thicknessTexture));
    return parts;
}

/// The alpha from which a blended surface counts as solid: just under the last step of an 8-bit texture.
constexpr float solidAlpha = 0.995f;

Coverage coverageOf(const Material& material) {
    if (transmits(material)) return Coverage::Blended;
    if (material.alphaMode == AlphaMode::Opaque) return Coverage::Opaque;
    if (material.model == MaterialModel::Hair) return Coverage::Hair;
    if (material.alphaMode == AlphaMode::Mask) return Coverage::Masked;
    return material.baseColor.a >= solidAlpha ? Coverage::PartlyBlended : Coverage::Blended;
}

bool isPlain(const TextureUse& use) {
    return use.uvSet == 0 && use.offset == glm::vec2(0) && use.rotation == 0 && use.scale == glm::vec2(1);
}

gpu::TextureUse recordOf(const TextureUse& use, uint32_t layer) {
    const float cosine = std::cos(use.rotation);
    const float sine = std::sin(use.rotation);
    return {glm::vec2(cosine, -sine) * use.scale.x, glm::vec2(sine, cosine) * use.scale.y, use.offset, use.uvSet,
            float(layer)};
}

bool placesAlike(const gpu::TextureUse& a, const gpu::TextureUse& b) {
    return a.u == b.u && a.v == b.v && a.offset == b.offset;
}

bool glowsAllOver(const Material& material) {
    const bool even = !material.texture(TextureSlot::Emissive) || glm::vec3(material.baseColor) == glm::vec3(0);
    return material.unlit || (even && glm::compMax(material.emissive) * material.emissiveStrength >= gpu::lampGlow);
}

bool castsAlike(const gpu::Material& a, const gpu::Material& b, Coverage coverage) {
    const bool sameHoles = a.baseColor.a == b.baseColor.a && a.alphaCutoff == b.alphaCutoff &&
                           a.transmission == b.transmission && (a.transmission == 0 || a.baseColor == b.baseColor) &&
                           a.absorption == b.absorption && a.volumeThickness == b.volumeThickness &&
                           placesAlike(a.textures[gpu::baseColorTexture], b.textures[gpu::baseColorTexture]);
    return a.glows == b.glows && (coverage == Coverage::Opaque || sameHoles);
}

gpu::Material recordOf(const Material& material, const MaterialTextures& textures) {
    const float contrast = (material.ior - 1) / (material.ior + 1);
    gpu::Material record{
        .baseColor = material.baseColor,
        .emission = material.emissive * material.emissiveStrength,
        .alphaCutoff = material.alphaMode == AlphaMode::Blend ? solidAlpha : material.alphaCutoff,
        .metallic = material.model == MaterialModel::Glass ? 0 : material.metallic,
        .roughness = material.specularGlossiness               ? material.glossiness
                     : material.model == MaterialModel::Mirror ? 0
                                                               : material.roughness,
        .normalScale = material.normalScale,
        .occlusionStrength = material.occlusionStrength,
        .reflectance = material.specularColor * (material.specularGlossiness ? 1 : contrast * contrast),
        .specular = material.specular,
        .sheenColor = material.sheenColor,
        .sheenRoughness = material.sheenRoughness,
        .clearcoat = material.clearcoat,
        .clearcoatRoughness = material.clearcoatRoughness,
        .clearcoatNormalScale = material.clearcoatNormalScale,
        .anisotropy = material.anisotropy,
        .iridescence = material.iridescence,
        .iridescenceIor = material.iridescenceIor,
        .iridescenceThickness = {material.iridescenceThicknessMin, material.iridescenceThicknessMax},
        .anisotropyDirection = {std::cos(material.anisotropyRotation), std::sin(material.anisotropyRotation)},
        .glows = glowsAllOver(material),
        .scatterDistance = material.model == MaterialModel::Skin ? material.scatterDistance : glm::vec3(0),
        .fleshThickness = material.thickness,
        .irisCentre = material.irisCentre,
        .irisRadius = material.irisRadius,
        .irisDepth = material.irisDepth,
        .hairShift = material.hairShift,
        .hairAlphaGain =
            material.alphaMode == AlphaMode::Mask ? 0.5f / std::clamp(material.alphaCutoff, 0.01f, 0.5f) : 1,
        .wetness = material.wetness,
        .ripples = material.wetness > 0 ? material.ripples : 0,
        .absorption = absorptionOf(material),
        .volumeThickness = hasVolume(material) ? material.thickness : 0,
        .transmission = transmissionOf(material),
        .ior = material.ior == 0 ? 1e3f : std::max(material.ior, 1.0f),
        .dispersion = material.dispersion,
        .alphaMode = uint32_t(material.alphaMode)};
    for (size_t slot = 0; slot < textureSlotCount; ++slot) {
        if (const auto& use = material.textures[slot])
            record.textures[slot] = recordOf(*use, textures.placeOf(material, slot, *use).layer);
    }
    return record;
}

}  // namespace

ShaderVariant ShaderVariant::only(uint32_t featureMask, uint32_t textureMask) const {
    return {features & featureMask, textures & textureMask, (textures & textureMask) != 0 ? uvSets : 1};
}

std::string ShaderVariant::defines() const {
    return gl::define("FEATURES", int(features)) + gl::define("TEXTURES", int(textures)) +
           gl::define("TEXTURE_COUNT", std::popcount(textures)) + gl::define("UV_SETS", int(uvSets));
}

MaterialState MaterialState::on(const Primitive& primitive) const {
    MaterialState state = *this;
    uint32_t& features = state.variant.features;
    const bool triangles = primitive.topology == Topology::Triangles;
    if (primitive.normals.empty() && !triangles) {
        state.variant = variant.only(gpu::featureUvTransforms, slots(gpu::baseColorTexture));
        features |= gpu::featureUnlit;
    } else if (primitive.normals.empty()) {
        features |= gpu::featureFlatNormals;
    }
    if (primitive.tangents.empty() || primitive.normals.empty()) {
        state.variant.textures &= ~normalMaps;
    } else if ((variant.textures & normalMaps) != 0 ||
               (features & (gpu::featureAnisotropy | gpu::featureHair | gpu::featureEye)) != 0) {
        features |= gpu::featureTangents;
    }
    state.doubleSided = doubleSided && triangles;
    if (state.doubleSided) features |= gpu::featureDoubleSided;
    if (!primitive.colors.empty()) features |= gpu::featureVertexColors;
    return state;
}

std::string MaterialState::maskDefine() const {
    return gl::define("ALPHA_MASK", int(coverage != Coverage::Opaque && coverage != Coverage::Hair));
}

void MaterialState::bindTextures() const {
    GLuint unit = 0;
    for (uint32_t rest = variant.textures; rest != 0; rest &= rest - 1, ++unit) {
        glBindTextureUnit(unit, textures[std::countr_zero(rest)]);
        glBindSampler(unit, samplers[std::countr_zero(rest)]);
    }
}

Materials::Materials(const Scene& scene)
    : textures_(scene),
      states_(scene.materials.size()),
      records_(scene.materials.size()),
      buffer_(scene.materials.size() * sizeof(gpu::Material)) {}

Materials::Changes Materials::update(const Pose& pose, std::span<const uint32_t> which, bool cut) {
    Changes changes;
    for (const uint32_t index : which) {
        const Material material = withModelFactors(pose.materials()[index]);
        gpu::Material record = recordOf(material, textures_);
        // Textures that slide have no velocity to tell TAA so.
        record.responsive =
            !cut && !std::ranges::equal(record.textures, records_[index].textures, placesAlike) ? 0.8f : 0;
        changes.shadows |= !castsAlike(record, records_[index], coverageOf(material));
        records_[index] = record;
        const MaterialState state = stateOf(material);
        changes.states |= std::exchange(states_[index], state) != state;
    }
    if (!which.empty())
        buffer_.write(std::span(records_).subspan(which.front(), which.back() + 1 - which.front()), which.front());
    return changes;
}

MaterialState Materials::stateOf(const Material& material) {
    const ShaderVariant useful = usefulParts(material);
    // KHR_materials_volume: the inside of a volume's boundary is not drawn.
    MaterialState state{coverageOf(material), material.doubleSided && !hasVolume(material), {useful.features}};
    for (uint32_t slot = 0; slot < textureSlotCount; ++slot) {
        const auto& use = material.textures[slot];
        if (!use || (useful.textures & slots(slot)) == 0) continue;
        state.textures[slot] = textures_.placeOf(material, slot, *use).array;
        state.samplers[slot] = textures_.sampler(use->sampler);
        state.variant.textures |= slots(slot);
        state.variant.uvSets = std::max(state.variant.uvSets, use->uvSet + 1);
        if (!isPlain(*use)) state.variant.features |= gpu::featureUvTransforms;
    }
    return state;
}

}  // namespace woodward
