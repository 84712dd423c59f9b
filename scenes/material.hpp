// Materials as glTF and its KHR_materials extensions define them. Colours are linear.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace woodward {

enum class Wrap : uint8_t { Repeat, Clamp, Mirror };
enum class Filter : uint8_t { Nearest, Linear };

struct Sampler {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magnify = Filter::Linear;
    Filter minify = Filter::Linear;
    std::optional<Filter> mipmap = Filter::Linear;  ///< Empty: only the largest level is read.

    auto operator<=>(const Sampler&) const = default;
};

inline constexpr uint32_t maxUvSets = 8;

/// An image as one material reads it. The transform is KHR_texture_transform's.
struct TextureUse {
    uint32_t image = 0;
    Sampler sampler;
    uint32_t uvSet = 0;  ///< Below maxUvSets.
    glm::vec2 offset{0};
    float rotation = 0;
    glm::vec2 scale{1};
};

/// What a texture modulates. Each reads the channels that glTF gives it.
enum class TextureSlot : uint8_t {
    BaseColor,
    MetallicRoughness,  ///< With Material::specularGlossiness: sRGB specular colour, and glossiness in alpha.
    Normal,
    Occlusion,
    Emissive,
    Specular,
    SpecularColor,
    Clearcoat,
    ClearcoatRoughness,
    ClearcoatNormal,
    SheenColor,
    SheenRoughness,
    Iridescence,
    IridescenceThickness,
    Anisotropy,
    Transmission,
    Thickness,
};
inline constexpr size_t textureSlotCount = size_t(TextureSlot::Thickness) + 1;

enum class AlphaMode : uint8_t { Opaque, Mask, Blend };

/// How a surface treats light, beyond what glTF can say. Strands of hair run along V, from their roots at 0.
enum class MaterialModel : uint8_t { Standard, Skin, Hair, Eye, Glass, Mirror };

struct Material {
    std::string name;
    MaterialModel model = MaterialModel::Standard;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;
    bool doubleSided = false;
    bool unlit = false;
    /// KHR_materials_pbrSpecularGlossiness: baseColor is the diffuse colour, specularColor the reflectance at normal
    /// incidence, and `glossiness` takes the place of `metallic` and `roughness`.
    bool specularGlossiness = false;

    glm::vec4 baseColor{1};
    float metallic = 1;
    float roughness = 1;
    float glossiness = 1;
    float normalScale = 1;
    float occlusionStrength = 1;
    glm::vec3 emissive{0};
    float emissiveStrength = 1;

    float ior = 1.5f;  ///< 0 stands for infinity.
    float specular = 1;
    glm::vec3 specularColor{1};

    float clearcoat = 0;
    float clearcoatRoughness = 0;
    float clearcoatNormalScale = 1;

    glm::vec3 sheenColor{0};
    float sheenRoughness = 0;

    float iridescence = 0;
    float iridescenceIor = 1.3f;
    float iridescenceThicknessMin = 100;  ///< Nanometres.
    float iridescenceThicknessMax = 400;

    float anisotropy = 0;
    float anisotropyRotation = 0;  ///< Radians from the tangent towards the bitangent.

    float transmission = 0;
    float thickness = 0;                       ///< In the mesh's units. 0 is a thin wall.
    std::optional<float> attenuationDistance;  ///< Metres after which white light has become attenuationColor.
    glm::vec3 attenuationColor{1};
    float dispersion = 0;

    glm::vec3 scatterDistance{0.0012f, 0.0005f, 0.0003f};  ///< Of skin: Burley's d, in metres.
    float hairShift = 0.07f;   ///< Radians by which the scales of a hair tilt its highlights.
    float irisRadius = 0.15f;  ///< Of an eye, in UV units around `irisCentre`.
    glm::vec2 irisCentre{0.5f};
    float irisDepth = 0.4f;  ///< From the cornea's apex to the iris, in iris radii.
    float wetness = 0;       ///< From 0 to 1: a film of water, on what faces up most of all.
    float ripples = 0;       ///< From 0 to 1: how hard it rains on that film.

    std::array<std::optional<TextureUse>, textureSlotCount> textures;

    std::optional<TextureUse>& texture(TextureSlot slot) { return textures[size_t(slot)]; }
    [[nodiscard]] const std::optional<TextureUse>& texture(TextureSlot slot) const { return textures[size_t(slot)]; }
};

}  // namespace woodward
