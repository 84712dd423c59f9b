#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace woodward;
using namespace woodward::test;

TEST_CASE("A material with every texture renders under every kind of light, box and effect") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    Material material{.metallic = 0.5f,
                      .roughness = 0.4f,
                      .emissive = glm::vec3(0.01f),
                      .clearcoat = 1,
                      .sheenColor = glm::vec3(0.5f),
                      .iridescence = 1,
                      .anisotropy = 0.5f};
    material.textures.fill(addTexture(scene, {{200, 200, 255, 255}}));
    Primitive wall = shapes::tinted(panel({0, 0, 0}, {5, 5}), glm::vec3(0.9f));
    wall.tangents.assign(wall.positions.size(), {1, 0, 0, 1});
    addMesh(scene, wall, material);
    addLight(scene, {.type = LightType::Projector, .image = 0}, {0, 0, 2});
    addLight(scene, {.type = LightType::Directional}, {});
    scene.probes.push_back({addBox(scene, {0, 0, 1}, glm::vec3(2))});
    scene.decals.push_back({addBox(scene, {1, 0, 0}, glm::vec3(1)), 0});
    scene.zones.push_back({addBox(scene, {-9, 0, 0}, glm::vec3(1))});

    Settings settings = withShadows({});
    settings.shading.path = path;
    settings.probes.resolution = 32;
    settings.fog.enabled = true;
    Shot shot = frontShot({16, 16});
    shot.frames = 1;
    CHECK(meanOf(gpu.picture(scene, shot, settings)) > 0.02f);
}
