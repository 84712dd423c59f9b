#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace woodward;
using namespace woodward::test;
using Catch::Matchers::WithinRel;

namespace {

const glm::vec3 eye(0, 0, 4);

Settings inFog(Settings settings, float density) {
    settings.fog = {.enabled = true, .density = density, .albedo = 1};
    return settings;
}

Scene glowingWall() {
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), glowing(glm::vec3(1)));
    return scene;
}

}  // namespace

TEST_CASE("Even fog transmits exp(-density x distance), at any slice count and in the corners") {
    const int slices = GENERATE(4, 23, 256);
    Gpu gpu;
    Settings settings = inFog(bare(), 0.3f);
    settings.fog.slices = slices;
    const FloatImage picture = gpu.picture(glowingWall(), frontShot(), settings);
    for (const auto& [x, y] : {std::pair(0, 0), {47, 31}, {0, 31}, {24, 16}}) {
        CHECK_THAT(picture.at(x, y),
                   WithinRel(std::exp(-0.3f * glm::distance(eye, frontPoint({48, 32}, x, y))), 0.01f));
    }
}

TEST_CASE("White fog in a white world is not seen") {
    const int slices = GENERATE(4, 64);
    Gpu gpu;
    Settings settings = inFog(bare(), 0.5f);
    settings.fog.slices = slices;
    Shot shot = frontShot();
    shot.environment = "white";
    CHECK(worstDifference(gpu.picture(glowingWall(), shot, settings), gpu.picture(glowingWall(), shot, bare())) <
          0.01f);
}

TEST_CASE("Fog thins out with height, and a volume adds its own") {
    Gpu gpu;
    Scene scene = glowingWall();
    Settings settings = inFog(bare(), 0.3f);
    SECTION("height") {
        settings.fog.heightFalloff = 1;
        const glm::vec3 point = frontPoint({48, 32}, 24, 4);
        const float meanDensity = 0.3f * (1 - std::exp(-point.y)) / point.y;
        CHECK_THAT(gpu.picture(scene, frontShot(), settings).at(24, 4),
                   WithinRel(std::exp(-meanDensity * glm::distance(eye, point)), 0.02f));
    }
    SECTION("volume") {
        settings.fog.density = 0;
        scene.fogVolumes.push_back({.box = addBox(scene, {0, 0, 2}, {0.5f, 0.5f, 1}), .density = 0.4f, .edge = 0.3f});
        const FloatImage picture = gpu.picture(scene, frontShot(), settings);
        CHECK_THAT(picture.at(24, 16), WithinRel(std::exp(-0.4f * (2 - 0.3f)), 0.03f));
        CHECK_THAT(picture.at(1, 1), WithinRel(1.0f, 0.001f));
    }
}

TEST_CASE("A lamp's glow is the integral of single scattering") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), matte(glm::vec3(0)));
    const glm::vec3 lamp(0, 0, 2);
    addLight(scene, {}, lamp);
    Settings settings = inFog(bareWithTaa(), 0.2f);
    settings.fog.anisotropy = 0.5f;
    const Shot shot = frontShot({96, 64});
    const FloatImage picture = gpu.picture(scene, shot, settings);
    for (const int x : {10, 30, 70}) {
        const glm::vec3 path = frontPoint(shot.size, x, 20) - eye;
        float expected = 0;
        for (int step = 0; step < 1000; ++step) {
            const glm::vec3 point = eye + path * (float(step) + 0.5f) / 1000.0f;
            const float away = glm::distance(point, lamp);
            const float phase = 0.75f / (4 * glm::pi<float>() *
                                         std::pow(1.25f - glm::dot(lamp - point, glm::normalize(path)) / away, 1.5f));
            expected += 0.2f * phase * std::exp(-0.2f * (away + glm::distance(point, eye))) / (away * away) *
                        glm::length(path) / 1000;
        }
        CHECK_THAT(picture.at(x, 20), WithinRel(expected, 0.06f));
    }
}

TEST_CASE("No light appears behind a sealed wall") {
    const float yaw = GENERATE(0.0f, 1.0f);
    const bool moving = GENERATE(false, true);
    Gpu gpu;
    Scene scene;
    addMesh(scene, shapes::placed(panel({0, 0, 0}, {400, 400}), {}, yaw), matte(glm::vec3(1)));
    addLight(scene, {}, {0, 0, -0.5});
    slide(scene, addCamera(scene, eye), {1, 0, -1});
    const Shot shot{.size = {64, 48}, .environment = "none", .time = 1, .frames = 12, .play = moving};
    Settings settings = inFog(bareWithTaa(), 0.3f);
    const float unshadowed = meanOf(gpu.picture(scene, shot, settings));
    CHECK(meanOf(gpu.picture(scene, shot, withShadows(settings))) < 0.002f * unshadowed);
}

TEST_CASE("A blended layer is fogged at its own depth") {
    Gpu gpu;
    Scene scene = glowingWall();
    Material veil = glowing({0, 2, 0});
    veil.alphaMode = AlphaMode::Blend;
    veil.baseColor.a = 0.5f;
    addMesh(scene, panel({0, 0, 3}, {1, 1}), veil);
    const glm::vec3 color = rgbAt(gpu.picture(scene, frontShot(), inFog(bare(), 0.3f)), 24, 16);
    CHECK_THAT(color.r, WithinRel(0.5f * std::exp(-0.3f * 4), 0.01f));
    CHECK_THAT(color.g - color.r, WithinRel(std::exp(-0.3f), 0.01f));
}
