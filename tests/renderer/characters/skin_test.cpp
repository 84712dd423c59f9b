#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

constexpr glm::vec3 distances(0.12f, 0.06f, 0.03f);  // About a pixel of the front shot, and less.

Material skin(const glm::vec3& color = glm::vec3(0.8f)) {
    Material material = matte(color);
    material.model = MaterialModel::Skin;
    material.scatterDistance = distances;
    return material;
}

Settings withSss(Settings settings = bare()) {
    settings.sss.enabled = true;
    return settings;
}

void addSun(Scene& scene, const glm::dvec3& direction = {0, 0, -1}) {
    addLight(scene, {.type = LightType::Directional, .intensity = glm::pi<float>()}, {0, 0, 0}, direction);
}

/// It lights what lies left of x = 0.
void addHalfLight(Scene& scene) {
    addLight(scene, {.type = LightType::Projector, .intensity = glm::pi<float>(), .range = 9, .halfSize{9, 9}},
             {-9, 0, 3});
}

/// The share of Burley's profile that lies beyond a straight edge.
float shareBeyond(float edge, float d) {
    float share = 0;
    const float step = d / 50;
    for (int i = 0; i < 2000; ++i) {
        const float r = edge + (float(i) + 0.5f) * step;
        share += (std::exp(-r / d) + std::exp(-r / (3 * d))) / (4 * d) * std::acos(edge / r) / glm::pi<float>() * step;
    }
    return share;
}

float columnMean(const FloatImage& image, int x, int channel) {
    float sum = 0;
    for (int y = 8; y < image.height - 8; ++y) sum += image.at(x, y, channel);
    return sum / float(image.height - 16);
}

TEST_CASE("light spreads past an edge by Burley's profile", "[skin]") {
    Gpu gpu;
    Settings settings = withSss(bareWithTaa(GENERATE(ShadingPath::Forward, ShadingPath::Compute)));
    settings.taa.checkerboard = GENERATE(false, true);
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), skin(glm::vec3(1)));
    addHalfLight(scene);
    Shot shot = frontShot({64, 96});
    shot.frames = 24;
    const float margin = settings.taa.checkerboard ? 0.03f : 0.012f;
    const FloatImage image = gpu.picture(scene, shot, settings);
    for (const int x : {34, 37, 42}) {
        for (int channel = 0; channel < 3; ++channel) {
            const float share = shareBeyond(frontPoint(shot.size, x, 0).x, distances[channel]);
            CAPTURE(x, channel);
            CHECK(columnMean(image, x, channel) == Approx(share).margin(margin));
            CHECK(columnMean(image, 63 - x, channel) == Approx(1 - share).margin(margin));
        }
    }
}

TEST_CASE("evenly lit skin keeps its energy and its texture, up to its edges", "[skin]") {
    Gpu gpu;
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Scene scene;
    Material freckled = skin();
    freckled.texture(TextureSlot::BaseColor) = addTexture(scene, {{255, 255, 255, 255}, {40, 90, 0, 255}});
    addMesh(scene, panel({-1, 0, 0}, {3, 1}), freckled);
    addMesh(scene, panel({0, 0, -0.01f}, {2.5f, 1.5f}), glowing({5, 0, 5}));
    addSun(scene);
    Shot shot = frontShot();
    shot.environment = "white";
    const FloatImage scattered = gpu.picture(scene, shot, withSss(bare(path)));
    CHECK(scattered.at(8, 16) == Approx(1.6).epsilon(0.01));
    CHECK(worstDifference(scattered, gpu.picture(scene, shot, bare(path))) < 0.004f);
}

TEST_CASE("scattering leaves highlights and other materials alone", "[skin]") {
    Gpu gpu;
    Scene scene;
    Material oily = skin(glm::vec3(0));
    oily.specular = 1;
    oily.roughness = 0.3f;
    addMesh(scene, panel({-2, 0, 0}, {2, 9}), oily);
    addMesh(scene, panel({2, 0, 0}, {2, 9}), matte(glm::vec3(0.5f)));
    addLight(scene, {.intensity = 30}, {-1.125, -0.125, 4});
    const FloatImage plain = gpu.picture(scene, frontShot(), bare());
    CHECK(plain.at(19, 16) > 0.5f);
    CHECK(worstDifference(gpu.picture(scene, frontShot(), withSss()), plain) == 0);

    // The second lobe raises the peak.
    scene.materials[0].model = MaterialModel::Standard;
    CHECK(plain.at(19, 16) > 1.1f * gpu.picture(scene, frontShot(), bare()).at(19, 16));
}

TEST_CASE("light does not spread across a gap in depth, or through skin of no thickness", "[skin]") {
    Gpu gpu;
    const auto leak = [&](float gap, uint8_t thickness) {
        Scene scene;
        Material material = skin();
        material.thickness = 2;
        material.texture(TextureSlot::Thickness) = addTexture(scene, {{0, thickness, 0, 255}});
        addMesh(scene, panel({-4, 0, 0}, {4, 9}), material);
        addMesh(scene, panel({4, 0, -gap}, {4, 9}), material);
        addHalfLight(scene);
        return columnMean(gpu.picture(scene, frontShot(), withSss()), 24, 0);
    };
    CHECK(leak(0, 255) > 0.15f);
    CHECK(leak(0, 8) < 0.5f * leak(0, 255));
    CHECK(leak(0, 0) < 1e-3f);
    CHECK(leak(4, 255) < 0.003f);
}

TEST_CASE("light passes through a thin slab, unless something shadows it", "[skin]") {
    Gpu gpu;
    constexpr float thickness = 0.15f;
    const bool sun = GENERATE(true, false);
    Scene scene;
    addMesh(scene, shapes::box({-2.8f, -1.8f, -thickness}, {2.8f, 1.8f, 0}), skin(glm::vec3(1)));
    addMesh(scene, shapes::box({0, -3, -4.1f}, {4, 3, -4}), matte(glm::vec3(0.5f)));
    if (sun) addSun(scene, {0, 0, 1});
    if (!sun)
        addLight(scene,
                 {.type = LightType::Spot,
                  .intensity = 400 * glm::pi<float>(),
                  .innerConeAngle = 0.19f,
                  .outerConeAngle = 0.2f},
                 {0, 0, -20}, {0, 0, 1});
    Settings settings = withSss();
    settings.shadows.enabled = true;
    settings.shadows.resolution = 512;
    const FloatImage image = gpu.picture(scene, frontShot(), settings);
    for (int channel = 0; channel < 3; ++channel) {
        const float depth = thickness / distances[channel];
        CHECK(columnMean(image, 10, channel) ==
              Approx(0.25 * std::exp(-depth) + 0.75 * std::exp(-depth / 3)).margin(0.05));
    }
    CHECK(columnMean(image, 40, 0) < 0.005f);

    settings.sss.transmission = false;
    CHECK(gpu.picture(scene, frontShot(), settings).at(10, 16) == 0);
}

TEST_CASE("without a shadow map, the material's thickness scales with its node", "[skin]") {
    Gpu gpu;
    Scene scene;
    Material sheet = skin(glm::vec3(1));
    sheet.thickness = 0.18f;
    scene.nodes[addMesh(scene, panel({0, 0, 0}, {4, 4}), sheet)].transform.scale = glm::dvec3(2);
    addSun(scene, {0, 0, 1});
    CHECK(gpu.picture(scene, frontShot(), withSss()).at(24, 16) ==
          Approx(0.25 * std::exp(-3) + 0.75 * std::exp(-1)).epsilon(0.01));
}

TEST_CASE("the alpha of its vertices occludes the ambient light of skin", "[skin]") {
    Gpu gpu;
    Scene scene;
    Primitive shape = panel({0, 0, 0}, {9, 9});
    shape.colors.assign(4, {1, 1, 1, 0});
    addMesh(scene, shape, skin());
    addSun(scene);
    Shot shot = frontShot();
    shot.environment = "white";
    CHECK(gpu.picture(scene, shot, withSss()).at(24, 16) == Approx(0.8).epsilon(0.01));
}

TEST_CASE("skin eases TAA only while the camera zooms", "[skin]") {
    Gpu gpu;
    const bool zooms = GENERATE(false, true);
    Scene scene;
    addMesh(scene, panel({-4, 0, 0}, {4, 9}), skin());
    addMesh(scene, panel({4, 0, 0}, {4, 9}), matte(glm::vec3(1)));
    slide(scene, addCamera(scene, {0, 0, 4}), {1, 0, 0});
    const auto setFov = [](Camera& camera, std::span<const float> value) { camera.verticalFov = value[0]; };
    if (zooms) animate(scene, FieldTarget<Camera>{0, setFov}, {1.5f}, {0.3f});
    const Shot shot{.size{48, 32}, .environment = "none", .time = 1, .frames = 3, .play = true};
    const FloatImage responsive = gpu.picture(scene, shot, bareWithTaa(), "responsive");
    CHECK(responsive.at(10, 16) == Approx(zooms ? 0.3 : 0).margin(0.01));
    CHECK(responsive.at(38, 16) == 0);
}

TEST_CASE("scattering has no pass unless skin is on screen", "[skin]") {
    Gpu gpu;
    const glm::vec3 place = GENERATE(glm::vec3(0), glm::vec3(9, 0, 0), glm::vec3(0, 0, 9));
    Scene scene;
    addMesh(scene, panel(place, {1, 1}), skin());
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, frontShot(), withSss(), {"color"});
    const auto isOfSkin = [](const PassRecord& pass) { return pass.name.starts_with("skin"); };
    CHECK(std::ranges::any_of(pipeline.passes(), isOfSkin) == (place == glm::vec3(0)));
}

}  // namespace
}  // namespace woodward::test
