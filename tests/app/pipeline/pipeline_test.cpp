// What lasts from one frame to the next, and what is guessed before the first.
#include "scenes/error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

Shot defaultLightShot() {
    Shot shot = frontShot();
    shot.environment = "auto";
    return shot;
}

/// Alpha 1 on the left and 0 on the right.
Material halfClear(Scene& scene, AlphaMode mode) {
    Material material{.alphaMode = mode, .unlit = true};
    material.texture(TextureSlot::BaseColor) = addTexture(scene, {{255, 0, 0, 255}, {255, 0, 0, 0}});
    return material;
}

}  // namespace

TEST_CASE("A lamp's light is not clipped in a vast scene, or among faint lamps") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, glm::vec2(GENERATE(3.0f, 5000.0f))), matte(glm::vec3(1)));
    for (const float candela : {100.0f, 1e-5f, 1e-5f}) addLight(scene, {.intensity = candela}, {0, 0, 1});
    CHECK(gpu.picture(scene, frontShot({1, 1}), bare()).at(0, 0) == Approx(100 / glm::pi<double>()).epsilon(0.005));
}

TEST_CASE("The studio fills the shadows of a lamp that a clip switches on") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, shapes::sphere({0, 0, 0}, 1), matte(glm::vec3(1)));
    addLight(scene, {.intensity = 50'000}, {3, 0, 0});
    Shot shot = defaultLightShot();
    shot.time = 2;
    const FloatImage alwaysOn = gpu.picture(scene, shot, bare(), "display");
    animate(scene, FieldTarget<Light>{0, [](Light& light, auto value) { light.intensity = value[0]; }}, {0}, {50'000});
    CHECK(alwaysOn.at(19, 16) > 0.3f);
    CHECK(worstDifference(gpu.picture(scene, shot, bare(), "display"), alwaysOn) < 0.01f);
}

TEST_CASE("Neither a glowing panel nor the sun blacks out what is beside it") {
    Gpu gpu;
    Scene scene;
    SECTION("a lit surface beside a glow") {
        addMesh(scene, panel({-1, 0, 0}, {1, 1}), matte(glm::vec3(1)));
        addMesh(scene, panel({1, 0, 0}, {1, 1}), glowing(glm::vec3(1000)));
    }
    SECTION("an unlit surface under the sun") {
        addMesh(scene, panel({-1, 0, 0}, {1, 1}), {.unlit = true});
        addMesh(scene, panel({1, 0, 0}, {1, 1}), matte(glm::vec3(1)));
        addLight(scene, {.type = LightType::Directional, .intensity = 100'000}, {0, 0, 0});
    }
    CHECK(gpu.picture(scene, defaultLightShot(), bare(), "display").at(16, 16) > 0.4f);
}

TEST_CASE("The solid parts of a blended surface have depth, and hide what is sorted in front of them") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {2, 2}), halfClear(scene, AlphaMode::Blend));
    // Its middle is nearer, but it passes behind.
    addMesh(scene, shapes::quad({-3, -2, -1}, {30, 0, 3}, {0, 4, 0}),
            {.alphaMode = AlphaMode::Blend, .unlit = true, .baseColor = {0, 1, 0, 0.5f}});
    const Settings settings = bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    const FloatImage color = gpu.picture(scene, frontShot(), settings);
    CHECK(rgbAt(color, 16, 16) == glm::vec3(1, 0, 0));
    CHECK(glm::distance(rgbAt(color, 32, 16), {0, 0.5f, 0}) < 0.002f);
    CHECK(gpu.picture(scene, frontShot(), settings, "depth").at(16, 16) == Approx(4));
}

TEST_CASE("A decal in the plane of its wall shows the wall through its holes") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {2, 2}), halfClear(scene, GENERATE(AlphaMode::Mask, AlphaMode::Blend)));
    addMesh(scene, panel({0, 0, 0}, {2, 2}), glowing({0, 1, 0}));
    const FloatImage color =
        gpu.picture(scene, frontShot(), bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute)));
    CHECK(rgbAt(color, 16, 16) == glm::vec3(1, 0, 0));
    CHECK(rgbAt(color, 32, 16) == glm::vec3(0, 1, 0));
}

TEST_CASE("A texture that slides makes its pixels responsive") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {2, 2}), halfClear(scene, AlphaMode::Opaque));
    const auto shift = [](Material& material, auto value) { material.textures[0]->offset.x = value[0]; };
    animate(scene, FieldTarget<Material>{0, shift}, {0}, {1});
    Shot shot = frontShot();
    shot.time = 1;
    shot.frames = 2;
    CHECK(gpu.picture(scene, shot, bareWithTaa(), "responsive").at(16, 16) == 0);
    shot.play = true;
    CHECK(gpu.picture(scene, shot, bareWithTaa(), "responsive").at(16, 16) > 0.5f);
}

TEST_CASE("A frame that fails, or that skips colour, leaves nothing stale for the next") {
    Gpu gpu;
    Scene scene;
    const uint32_t node = addMesh(scene, panel({-1, 0, 0}, {0.5f, 1}), glowing(glm::vec3(1)));
    scene.meshes[0].primitives[0].morphTargets = {{.positions = std::vector(4, glm::vec3(2, 0, 0))}};
    scene.nodes[node].morphWeights = {0};
    animate(scene, NodeTarget{node, NodeProperty::MorphWeights}, {0}, {1});
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot());
    const auto render = [&](const std::string& output) {
        input.outputs = {output};
        pipeline.render(input, bareWithTaa());
    };
    render("color");
    input.time = 2;
    SECTION("fails") {
        CHECK_THROWS_AS(render("nothing"), InputError);
    }
    SECTION("skips colour") {
        render("depth");
    }
    render("color");
    CHECK(pipeline.read("color").at(16, 16) == 0);
    CHECK(pipeline.read("color").at(32, 16) == Approx(1).epsilon(0.002));
}

TEST_CASE("The frame after an edit shows what a fresh one does, and no motion") {
    Gpu gpu;
    Scene scene;
    const uint32_t wall = addMesh(scene, panel({0, 0, 0}, {3, 3}), matte(glm::vec3(1)));
    const uint32_t card = addMesh(scene, panel({0, 0, 1}, {0.5f, 0.5f}), matte(glm::vec3(1)));
    slide(scene, card, {1, 0, 0});
    addLight(scene, {.type = LightType::Directional}, {}, {0.02, 0, -1});
    Settings settings = bare();
    settings.shadows = {.resolution = 256};
    const FrameInput input{
        .size = {48, 32}, .camera = lookAt({0, 0, 4}, {0, 0, 0}, 1), .time = 1, .outputs = {"color", "velocity"}};
    Pipeline edited(gpu.device(), scene);
    edited.render(input, settings);

    scene.nodes[wall].transform = {.translation = {0, 0, -40}, .scale = glm::dvec3(10)};  // Out of the old bounds.
    edited.takeEdits();
    edited.render(input, settings);
    Pipeline fresh(gpu.device(), scene);
    fresh.render(input, settings);
    for (const char* output : {"color", "velocity"})
        CHECK(worstDifference(edited.read(output), fresh.read(output)) < 0.01f);
}
