#include "scenes/import/ranges.hpp"

#include "scenes/import/limits.hpp"

namespace woodward {
namespace {

constexpr auto huge = float(maxMagnitude);
constexpr float tiny = 1e-9f;

/// NaN becomes `least`.
void clampOne(float least, float most, float& value) {
    value = value >= least ? std::min(value, most) : least;
}

template <int Size>
void clampOne(float least, float most, glm::vec<Size, float>& value) {
    for (int i = 0; i < Size; ++i) clampOne(least, most, value[i]);
}

void clampOne(float least, float most, std::optional<float>& value) {
    if (value) clampOne(least, most, *value);
}

void clampAll(float least, float most, auto&... values) {
    (clampOne(least, most, values), ...);
}

}  // namespace

void clampToRanges(Material& material) {
    constexpr float large = 1e6f;
    Material& m = material;
    clampAll(0, 1, m.baseColor, m.metallic, m.roughness, m.glossiness, m.occlusionStrength, m.specular, m.clearcoat,
             m.clearcoatRoughness, m.sheenColor, m.sheenRoughness, m.iridescence, m.anisotropy, m.transmission,
             m.attenuationColor);
    clampAll(0, large, m.alphaCutoff, m.emissive, m.specularColor, m.iridescenceThicknessMin, m.iridescenceThicknessMax,
             m.dispersion);
    clampAll(0, huge, m.thickness);
    if (m.attenuationDistance == 0.0f) m.attenuationDistance.reset();  // Some exporters write 0 for none.
    clampAll(tiny, huge, m.attenuationDistance);
    clampAll(0, large * large, m.emissiveStrength);
    clampAll(-large, large, m.normalScale, m.clearcoatNormalScale, m.anisotropyRotation);
    clampAll(1, large, m.iridescenceIor);
    if (m.ior != 0) clampAll(1, large, m.ior);
    for (std::optional<TextureUse>& use : m.textures) {
        if (use) clampAll(-large, large, use->offset, use->rotation, use->scale);
    }
}

void clampToRanges(Light& light) {
    clampAll(0, huge, light.color, light.intensity);
    clampAll(tiny, huge, light.range);
    clampAll(0, glm::half_pi<float>(), light.innerConeAngle);
    clampAll(1e-4f, glm::half_pi<float>(), light.outerConeAngle);
}

void clampToRanges(Camera& camera) {
    clampAll(1e-5f, glm::radians(179.0f), camera.verticalFov);
    camera.halfSize = glm::abs(camera.halfSize);
    clampAll(tiny, huge, camera.halfSize, camera.far);
    clampAll(camera.projection == Projection::Perspective ? tiny : 0, huge, camera.near);
}

}  // namespace woodward
