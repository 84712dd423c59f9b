#include "scenes/import/gltf/fields.hpp"

#include "scenes/import/numbers.hpp"

namespace woodward::gltf {
namespace {

constexpr std::array textures = std::to_array<TextureField>({
    {"pbrMetallicRoughness/baseColorTexture", TextureSlot::BaseColor},
    {"pbrMetallicRoughness/metallicRoughnessTexture", TextureSlot::MetallicRoughness},
    {"normalTexture", TextureSlot::Normal},
    {"occlusionTexture", TextureSlot::Occlusion},
    {"emissiveTexture", TextureSlot::Emissive},
    {"extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture", TextureSlot::BaseColor},
    {"extensions/KHR_materials_pbrSpecularGlossiness/specularGlossinessTexture", TextureSlot::MetallicRoughness},
    {"extensions/KHR_materials_specular/specularTexture", TextureSlot::Specular},
    {"extensions/KHR_materials_specular/specularColorTexture", TextureSlot::SpecularColor},
    {"extensions/KHR_materials_clearcoat/clearcoatTexture", TextureSlot::Clearcoat},
    {"extensions/KHR_materials_clearcoat/clearcoatRoughnessTexture", TextureSlot::ClearcoatRoughness},
    {"extensions/KHR_materials_clearcoat/clearcoatNormalTexture", TextureSlot::ClearcoatNormal},
    {"extensions/KHR_materials_sheen/sheenColorTexture", TextureSlot::SheenColor},
    {"extensions/KHR_materials_sheen/sheenRoughnessTexture", TextureSlot::SheenRoughness},
    {"extensions/KHR_materials_iridescence/iridescenceTexture", TextureSlot::Iridescence},
    {"extensions/KHR_materials_iridescence/iridescenceThicknessTexture", TextureSlot::IridescenceThickness},
    {"extensions/KHR_materials_anisotropy/anisotropyTexture", TextureSlot::Anisotropy},
    {"extensions/KHR_materials_transmission/transmissionTexture", TextureSlot::Transmission},
    {"extensions/KHR_materials_volume/thicknessTexture", TextureSlot::Thickness},
});

template <class Object, class Value>
Field<Object> field(std::string path, Value Object::* member) {
    return {std::move(path), numbersIn<Value>,
            [member](Object& object) { return reinterpret_cast<float*>(&(object.*member)); }};
}

template <class Object>
Field<Object> field(std::string path, std::optional<float> Object::* member) {
    return {std::move(path), 1, [member](Object& object) { return &(object.*member).emplace(); }};
}

Field<Material> ofTexture(const TextureField& texture, const Field<TextureUse>& inner) {
    return {std::string(texture.path) + "/extensions/KHR_texture_transform/" + inner.path, inner.width,
            [slot = texture.slot, locate = inner.locate](Material& material) {
                std::optional<TextureUse>& use = material.texture(slot);
                return use ? locate(*use) : nullptr;
            }};
}

std::vector<Field<Material>> materialFields() {
    using M = Material;
    std::vector<Field<M>> fields{
        field("pbrMetallicRoughness/baseColorFactor", &M::baseColor),
        field("pbrMetallicRoughness/metallicFactor", &M::metallic),
        field("pbrMetallicRoughness/roughnessFactor", &M::roughness),
        field("alphaCutoff", &M::alphaCutoff),
        field("emissiveFactor", &M::emissive),
        field("normalTexture/scale", &M::normalScale),
        field("occlusionTexture/strength", &M::occlusionStrength),
        field("extensions/KHR_materials_pbrSpecularGlossiness/diffuseFactor", &M::baseColor),
        field("extensions/KHR_materials_pbrSpecularGlossiness/specularFactor", &M::specularColor),
        field("extensions/KHR_materials_pbrSpecularGlossiness/glossinessFactor", &M::glossiness),
        field("extensions/KHR_materials_emissive_strength/emissiveStrength", &M::emissiveStrength),
        field("extensions/KHR_materials_ior/ior", &M::ior),
        field("extensions/KHR_materials_specular/specularFactor", &M::specular),
        field("extensions/KHR_materials_specular/specularColorFactor", &M::specularColor),
        field("extensions/KHR_materials_clearcoat/clearcoatFactor", &M::clearcoat),
        field("extensions/KHR_materials_clearcoat/clearcoatRoughnessFactor", &M::clearcoatRoughness),
        field("extensions/KHR_materials_clearcoat/clearcoatNormalTexture/scale", &M::clearcoatNormalScale),
        field("extensions/KHR_materials_sheen/sheenColorFactor", &M::sheenColor),
        field("extensions/KHR_materials_sheen/sheenRoughnessFactor", &M::sheenRoughness),
        field("extensions/KHR_materials_iridescence/iridescenceFactor", &M::iridescence),
        field("extensions/KHR_materials_iridescence/iridescenceIor", &M::iridescenceIor),
        field("extensions/KHR_materials_iridescence/iridescenceThicknessMinimum", &M::iridescenceThicknessMin),
        field("extensions/KHR_materials_iridescence/iridescenceThicknessMaximum", &M::iridescenceThicknessMax),
        field("extensions/KHR_materials_anisotropy/anisotropyStrength", &M::anisotropy),
        field("extensions/KHR_materials_anisotropy/anisotropyRotation", &M::anisotropyRotation),
        field("extensions/KHR_materials_transmission/transmissionFactor", &M::transmission),
        field("extensions/KHR_materials_volume/thicknessFactor", &M::thickness),
        field("extensions/KHR_materials_volume/attenuationDistance", &M::attenuationDistance),
        field("extensions/KHR_materials_volume/attenuationColor", &M::attenuationColor),
        field("extensions/KHR_materials_dispersion/dispersion", &M::dispersion),
    };
    for (const TextureField& texture : textures) {
        fields.push_back(ofTexture(texture, field("offset", &TextureUse::offset)));
        fields.push_back(ofTexture(texture, field("rotation", &TextureUse::rotation)));
        fields.push_back(ofTexture(texture, field("scale", &TextureUse::scale)));
    }
    for (Field<M>& entry : fields) {
        entry.locate = [path = entry.path, locate = entry.locate](M& material) {
            return appliesTo(path, material) ? locate(material) : nullptr;
        };
    }
    return fields;
}

Field<Camera> ofProjection(Projection projection, Field<Camera> inner) {
    inner.locate = [projection, locate = inner.locate](Camera& camera) {
        return camera.projection == projection ? locate(camera) : nullptr;
    };
    return inner;
}

}  // namespace

template <>
const std::vector<Field<Material>>& fieldsOf() {
    static const std::vector<Field<Material>> fields = materialFields();
    return fields;
}

template <>
const std::vector<Field<Light>>& fieldsOf() {
    static const std::vector<Field<Light>> fields{
        field("color", &Light::color),
        field("intensity", &Light::intensity),
        field("range", &Light::range),
        field("spot/innerConeAngle", &Light::innerConeAngle),
        field("spot/outerConeAngle", &Light::outerConeAngle),
    };
    return fields;
}

template <>
const std::vector<Field<Camera>>& fieldsOf() {
    using enum Projection;
    static const std::vector<Field<Camera>> fields{
        ofProjection(Perspective, field("perspective/yfov", &Camera::verticalFov)),
        ofProjection(Perspective, field("perspective/znear", &Camera::near)),
        ofProjection(Perspective, field("perspective/zfar", &Camera::far)),
        ofProjection(Orthographic, {"orthographic/xmag", 1, [](Camera& camera) { return &camera.halfSize.x; }}),
        ofProjection(Orthographic, {"orthographic/ymag", 1, [](Camera& camera) { return &camera.halfSize.y; }}),
        ofProjection(Orthographic, field("orthographic/znear", &Camera::near)),
        ofProjection(Orthographic, field("orthographic/zfar", &Camera::far)),
    };
    return fields;
}

std::span<const TextureField> textureFields() {
    return textures;
}

bool appliesTo(std::string_view path, const Material& material) {
    if (!material.specularGlossiness) return !path.starts_with(specularGlossinessPath);
    return !path.starts_with("pbrMetallicRoughness/") && !path.starts_with("extensions/KHR_materials_specular/");
}

}  // namespace woodward::gltf
