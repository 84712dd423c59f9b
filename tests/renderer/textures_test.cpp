#include <glm/gtc/color_space.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr glm::u8vec4 blackTexel(0, 0, 0, 255);
constexpr glm::u8vec4 whiteTexel(255);

/// Does to a material's factors what glTF says that a texel in the slot does.
void modulate(Material& material, TextureSlot slot, const glm::vec4& texel) {
    const glm::vec3 color = glm::convertSRGBToLinear(glm::vec3(texel));
    switch (slot) {
        case TextureSlot::MetallicRoughness:
            material.metallic *= texel.b;
            material.roughness *= texel.g;
            material.glossiness *= texel.a;
            if (material.specularGlossiness) material.specularColor *= color;
            break;
        case TextureSlot::Emissive: material.emissive *= color; break;
        case TextureSlot::Specular: material.specular *= texel.a; break;
        case TextureSlot::SpecularColor: material.specularColor *= color; break;
        case TextureSlot::Clearcoat: material.clearcoat *= texel.r; break;
        case TextureSlot::ClearcoatRoughness: material.clearcoatRoughness *= texel.g; break;
        case TextureSlot::SheenColor: material.sheenColor *= color; break;
        case TextureSlot::SheenRoughness: material.sheenRoughness *= texel.a; break;
        case TextureSlot::Iridescence: material.iridescence *= texel.r; break;
        case TextureSlot::IridescenceThickness:
            material.iridescenceThicknessMax =
                glm::mix(material.iridescenceThicknessMin, material.iridescenceThicknessMax, texel.g);
            break;
        case TextureSlot::Anisotropy:
            material.anisotropyRotation += std::atan2(2 * texel.g - 1, 2 * texel.r - 1);
            material.anisotropy *= texel.b;
            break;
        default: FAIL("this slot has no factor");
    }
}

FloatImage litBall(Gpu& gpu, Scene scene, const Material& material) {
    addMesh(scene, shapes::sphere({0, 0, 0}, 1.7f), material);
    addLight(scene, {.type = LightType::Directional, .intensity = 3}, {0, 0, 0}, {-2, -1, -1});
    return gpu.picture(scene, frontShot({24, 24}), bare());
}

/// Gives each slot in turn a coloured texel and the others whiteTexel ones, which all are layers of the same arrays.
void checkSlots(const Material& material, const std::vector<TextureSlot>& slots) {
    Gpu gpu;
    const FloatImage untextured = litBall(gpu, {}, material);
    for (const TextureSlot tested : slots) {
        Scene scene;
        Material textured = material;
        Material multiplied = material;
        for (const TextureSlot slot : slots) {
            const glm::u8vec4 neutral = slot == TextureSlot::Anisotropy ? glm::u8vec4(255, 128, 255, 255) : whiteTexel;
            const glm::u8vec4 texel = slot == tested ? glm::u8vec4(60, 170, 210, 110) : neutral;
            textured.texture(slot) = addTexture(scene, {texel});
            modulate(multiplied, slot, glm::vec4(texel) / 255.0f);
        }
        const FloatImage expected = litBall(gpu, {}, multiplied);
        CAPTURE(int(tested));
        CHECK(rmsDifference(litBall(gpu, scene, textured), expected) < 0.03f * rmsDifference(untextured, expected));
    }
}

/// A wall that shows a texture unlit. It fills a shot of 8 by 2 pixels, unless it is moved.
Scene unlitWall(Scene scene, const TextureUse& texture, float x = 0) {
    Material material{.unlit = true};
    material.texture(TextureSlot::BaseColor) = texture;
    addMesh(scene, panel({x, 0, 0}, {8, 2}), material);
    return scene;
}

}  // namespace

TEST_CASE("A texture of one colour acts as the factor that it multiplies") {
    using enum TextureSlot;
    SECTION("every layer of a metal-roughness material") {
        checkSlots({.baseColor = {0.3f, 0.2f, 0.1f, 1},
                    .metallic = 0.3f,
                    .roughness = 0.5f,
                    .emissive = glm::vec3(0.05f),
                    .ior = 2,
                    .clearcoat = 0.9f,
                    .clearcoatRoughness = 0.5f,
                    .sheenColor = glm::vec3(0.5f),
                    .sheenRoughness = 0.8f,
                    .iridescence = 0.6f,
                    .anisotropy = 0.7f,
                    .anisotropyRotation = 0.4f},
                   {MetallicRoughness, Emissive, Specular, SpecularColor, Clearcoat, ClearcoatRoughness, SheenColor,
                    SheenRoughness, Iridescence, IridescenceThickness, Anisotropy});
    }
    SECTION("specular and glossiness") {
        checkSlots({.specularGlossiness = true, .glossiness = 0.7f, .specularColor = glm::vec3(0.8f)},
                   {MetallicRoughness});
    }
}

TEST_CASE("A texture is scaled, then offset, and then wrapped and filtered as its sampler says") {
    Gpu gpu;
    Scene scene;
    TextureUse ramp = addTexture(scene, {blackTexel, whiteTexel});
    ramp.scale.x = 4;
    ramp.offset.x = -1;  // The pixels' centres are at -0.75, -0.25, ... 2.75.
    Wrap* wrap = &ramp.sampler.wrapU;
    if (GENERATE(false, true)) {
        std::swap(scene.images[0].width, scene.images[0].height);
        ramp.rotation = -glm::half_pi<float>();
        ramp.offset = {0, -1};
        wrap = &ramp.sampler.wrapV;
    }
    std::array<float, 8> expected{0, 1, 0, 1, 0, 1, 0, 1};
    SECTION("repeated") {}
    SECTION("clamped") {
        *wrap = Wrap::Clamp;
        expected = {0, 0, 0, 1, 1, 1, 1, 1};
    }
    SECTION("mirrored") {
        *wrap = Wrap::Mirror;
        expected = {1, 0, 0, 1, 1, 0, 0, 1};
    }
    SECTION("magnified with hard edges or smoothly") {
        ramp.scale.x = 1;
        ramp.sampler.magnify = GENERATE(Filter::Nearest, Filter::Linear);
        ramp.sampler.minify = ramp.sampler.magnify == Filter::Linear ? Filter::Nearest : Filter::Linear;
        expected = {0, 0, 0, 0, 1, 1, 1, 1};
        if (ramp.sampler.magnify == Filter::Linear)
            expected = {0.375f, 0.125f, 0.125f, 0.375f, 0.625f, 0.875f, 0.875f, 0.625f};
    }
    const FloatImage picture = gpu.picture(unlitWall(scene, ramp), frontShot({8, 2}), bare());
    for (int x = 0; x < 8; ++x) CHECK(picture.at(x, 0) == Approx(expected[x]).margin(0.01));
}

TEST_CASE("Mip levels average light, and TAA and a reference read sharper ones") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    std::vector row(16, blackTexel);
    for (size_t i = 1; i < row.size(); i += 2) row[i] = whiteTexel;
    TextureUse stripes = addTexture(scene, row);
    stripes.sampler.mipmap = Filter::Nearest;
    // Each pixel spans two texels, and has its centre on the blackTexel one.
    scene = unlitWall(scene, stripes, 0.5f);
    const auto lit = [&](const Settings& settings, std::optional<int> reference = {}) {
        Shot shot = frontShot({8, 2});
        shot.reference = reference;
        return gpu.picture(scene, shot, settings, "lit").at(3, 0);
    };
    CHECK(gpu.picture(scene, frontShot({8, 2}), bare(path)).at(3, 0) == Approx(0.5).margin(0.01));
    CHECK(lit(bare(path), 16) == 0);
    Settings settings = bareWithTaa(path);
    settings.taa.mipBias = -1;
    CHECK(lit(settings) == 0);
    settings.taa.enabled = false;
    CHECK(lit(settings) > 0);
}
