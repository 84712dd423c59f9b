#include <algorithm>
#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

Material hair(const glm::vec3& color, float alpha = 1) {
    return {.model = MaterialModel::Hair,
            .alphaMode = AlphaMode::Blend,
            .doubleSided = true,
            .baseColor = {color, alpha},
            .roughness = 0.35f};
}

Shot hairShot(glm::ivec2 size = {48, 32}) {
    Shot shot = frontShot(size);
    shot.background = glm::vec4(0);
    shot.environment = "white";
    return shot;
}

/// Cards of soft strands in many shades, crossing each other and wound either way.
Scene mop(unsigned seed, AlphaMode mode = AlphaMode::Blend) {
    std::mt19937 random(seed);
    const auto within = [&](float reach) { return std::uniform_real_distribution(-reach, reach)(random); };
    Primitive cards;
    for (int i = 0; i < 40; ++i) {
        const float width = i % 2 == 0 ? 1.0f : -1.0f;
        const glm::vec3 corner{within(1.2f) - width / 2, within(0.5f) - 1, within(0.6f)};
        Primitive card = shapes::quad(corner, {width, 0, within(0.4f)}, {within(0.3f), 2, 0});
        card.colors.assign(4, glm::vec4(glm::vec3(0.7f + within(0.3f)), 1));
        shapes::append(cards, card);
    }
    std::vector<glm::u8vec4> strands(64, glm::u8vec4(255));
    for (int i = 0; i < 64; ++i) strands[i].a = std::array{0, 0, 0, 70, 255, 160, 40, 0}[i % 8];
    Scene scene;
    Material material = hair({0.5f, 0.3f, 0.1f});
    material.alphaMode = mode;
    material.texture(TextureSlot::BaseColor) = TextureUse{addTexture(scene, strands).image};
    addMesh(scene, cards, material);
    return scene;
}

TEST_CASE("hair does not depend on the order of its triangles, or on the shading path", "[hair]") {
    Gpu gpu;
    Scene scene = mop(GENERATE(1, 2));
    addLight(scene, {.intensity = 20}, {1, 2, 3});
    const Shot shot = hairShot({192, 128});
    const FloatImage before = gpu.picture(scene, shot, bare(ShadingPath::Compute));
    CHECK(rmsDifference(gpu.picture(scene, shot, bare(ShadingPath::Forward)), before) < 0.003f);
    std::vector<uint32_t>& indices = scene.meshes[0].primitives[0].indices;
    std::ranges::reverse(indices);
    for (size_t i = 0; i < indices.size(); i += 3) std::swap(indices[i], indices[i + 2]);
    CHECK(meanOf(before, 3) > 0.1f);
    CHECK(rmsDifference(gpu.picture(scene, shot, bare(ShadingPath::Compute)), before) < 0.003f);
}

TEST_CASE("hair covers as exact compositing does, near and far", "[hair]") {
    Gpu gpu;
    const glm::ivec2 size = GENERATE(glm::ivec2(288, 192), glm::ivec2(36, 24));
    const Scene scene = mop(3, GENERATE(AlphaMode::Blend, AlphaMode::Mask));
    Scene plain = mop(3);
    plain.materials[0].model = MaterialModel::Standard;
    const FloatImage ours = gpu.picture(scene, hairShot(size), bare());
    const FloatImage exact = gpu.picture(plain, hairShot(size), bare());
    float error = 0;
    for (size_t i = 3; i < ours.values.size(); i += 4) error += std::abs(ours.values[i] - exact.values[i]);
    CHECK(error / float(size.x * size.y) < 0.02f * meanOf(exact, 3));
    CHECK(meanOf(ours, 3) == Approx(meanOf(gpu.picture(plain, hairShot({288, 192}), bare()), 3)).epsilon(0.05));
}

TEST_CASE("a back face and a front face blend in the order of their depths", "[hair]") {
    Gpu gpu;
    const float side = GENERATE(-1.0f, 1.0f);
    Scene scene;
    for (const float z : {-0.2f, 0.2f}) {
        Material material = hair(z > 0 ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0), 0.5f);
        material.unlit = true;
        addMesh(scene, shapes::quad({-5 * z * side, -1, z}, {10 * z * side, 0, 0}, {0, 2, 0}), material);
    }
    const FloatImage image = gpu.picture(scene, hairShot(), bare());
    CHECK(image.at(24, 16, 3) == Approx(0.75).margin(0.002));
    CHECK(image.at(24, 16, 0) == Approx(2 * image.at(24, 16, 1)).epsilon(0.01));
}

TEST_CASE("dense hair becomes solid, but not for layers that something hides", "[hair]") {
    Gpu gpu;
    const bool wall = GENERATE(false, true);
    Scene scene;
    for (int layer = 0; layer < 9; ++layer)
        addMesh(scene, panel({0, 0, -0.1f * float(layer)}, {1.5f, 1.5f}), hair(glm::vec3(0.3f), 0.6f));
    if (wall) addMesh(scene, panel({0, 0, -0.05f}, {9, 9}), matte(glm::vec3(1)));
    CHECK(gpu.picture(scene, frontShot(), bare(), "depth").at(24, 16) == Approx(wall ? 4.05 : 4));
}

TEST_CASE("hair has the depth and velocity of the pixels of which it covers much", "[hair]") {
    Gpu gpu;
    const float alpha = GENERATE(0.2f, 0.7f, 1.0f);
    Scene scene;
    slide(scene, addMesh(scene, panel({0, 0, 0}, {1, 1}), hair(glm::vec3(0.3f), alpha)), {7.5f, 0, 0});
    Shot shot = frontShot();
    shot.time = 1;
    shot.frames = 2;
    shot.play = true;
    CHECK(gpu.picture(scene, shot, bareWithTaa(), "velocity").at(24, 16) == Approx(alpha > 0.5f ? 1 : 0).margin(0.01));
    CHECK((gpu.picture(scene, shot, bareWithTaa(), "reversed_depth").at(24, 16) > 0) == (alpha > 0.5f));
}

TEST_CASE("a mirror shows hair and skin, but not the hair behind it", "[hair]") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), {.model = MaterialModel::Mirror});
    Material skin = matte({0.8f, 0.8f, 0});
    skin.model = MaterialModel::Skin;
    skin.doubleSided = true;
    addMesh(scene, panel({0, 0, 6}, {3, 3}), skin);
    Material dark = hair(glm::vec3(0), 0.5f);
    dark.specular = 0;
    addMesh(scene, panel({2, 0, 5}, {2, 2}), dark);
    addMesh(scene, shapes::quad({-3, -2, -2}, {6, 0, 0}, {0, 14, 3}), dark);
    Shot shot = frontShot();
    shot.environment = "white";
    Settings settings = bare();
    settings.sss.enabled = true;
    const FloatImage image = gpu.picture(scene, shot, settings);
    CHECK(image.at(20, 16) == Approx(0.8).margin(0.01));
    CHECK(image.at(28, 16) == Approx(0.4).margin(0.01));
}

TEST_CASE("the highlight of hair lies across its strands, and its scales shift it", "[hair]") {
    Gpu gpu;
    const bool turned = GENERATE(false, true);
    const auto peakAlongStrands = [&](float shift) {
        Scene scene;
        Material material = hair(glm::vec3(0));
        material.hairShift = shift;
        material.anisotropyRotation = turned ? glm::half_pi<float>() : 0;
        addMesh(scene, panel({0, 0, 0}, {2, 2}), material);
        addLight(scene, {.type = LightType::Directional, .intensity = 10}, {0, 0, 0});
        const FloatImage image = gpu.picture(scene, frontShot({32, 32}), bare());
        glm::vec2 mean(0), squares(0);
        for (int i = 0; i < 32 * 32; ++i) {
            const glm::vec2 place(frontPoint({32, 32}, i % 32, i / 32));
            const float weight = image.at(i % 32, i / 32) / (meanOf(image) * 32 * 32);
            mean += weight * place;
            squares += weight * place * place;
        }
        const glm::vec2 variance = squares - mean * mean;
        const int along = turned ? 0 : 1;
        CHECK(variance[along] < 0.4f * variance[1 - along]);
        return std::abs(mean[along]);
    };
    CHECK(peakAlongStrands(0) < 0.05f);
    CHECK(peakAlongStrands(0.1f) == Approx(4 * std::tan(0.2)).margin(0.1));
}

TEST_CASE("hair casts the shadow of its alpha, and glows from behind unless it is in one", "[hair]") {
    Gpu gpu;
    Settings settings = bare();
    settings.shadows.enabled = true;
    settings.shadows.resolution = 256;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {3, 2}), hair({0.6f, 0.4f, 0.2f}, 0.4f));
    SECTION("casting") {
        scene.nodes[0].transform.translation.z = 5;
        addMesh(scene, panel({0, 0, 0}, {3, 2}), matte(glm::vec3(1)));
        addLight(scene, {.type = LightType::Directional, .intensity = glm::pi<float>()}, {0, 0, 0});
        CHECK(meanOf(gpu.picture(scene, frontShot(), settings)) == Approx(0.6).margin(0.03));
    }
    SECTION("taking") {
        addMesh(scene, panel({2, 0, -1}, {2, 3}), matte(glm::vec3(0)));
        addLight(scene, {.type = LightType::Directional, .intensity = 1}, {0, 0, 0}, {0, 0, 1});
        const FloatImage image = gpu.picture(scene, frontShot(), settings);
        CHECK(image.at(20, 16, 0) > 0.05f);
        CHECK(image.at(20, 16, 0) > 1.3f * image.at(20, 16, 2));
        CHECK(image.at(28, 16, 0) == 0);
    }
}

}  // namespace
}  // namespace woodward::test
