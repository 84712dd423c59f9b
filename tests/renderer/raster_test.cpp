#include <glm/gtc/matrix_transform.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/fixtures.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

Settings drawnBy(Rasteriser rasteriser, Settings settings = bare(ShadingPath::Compute)) {
    settings.shading.rasteriser = rasteriser;
    return settings;
}

/// Large and small, masked, mirrored, double-sided, blended and instanced, and all around the camera.
Scene jumble(Dice& dice) {
    Scene scene;
    addMesh(scene, shapes::quad({-50, -2, 50}, {100, 0, 0}, {0, 0, -100}), matte(glm::vec3(0.8f)));
    const TextureUse stripes = addTexture(scene, {glm::u8vec4(255), glm::u8vec4(0), glm::u8vec4(255)});
    for (int i = 0; i < 24; ++i) {
        Material material = matte(dice.inCube(0.4f) + 0.5f);
        material.doubleSided = i % 2 == 0;
        material.alphaMode = i == 7 ? AlphaMode::Blend : AlphaMode(i % 3 == 0);
        if (i % 3 == 0) material.texture(TextureSlot::BaseColor) = stripes;
        const Primitive shape = i < 8 ? shapes::quad(dice.inCube(3), dice.inCube(3), dice.inCube(3))
                                      : shapes::sphere(dice.inCube(3), dice(0.1f, 0.6f));
        Node& node = scene.nodes[addMesh(scene, shape, material)];
        if (i % 5 == 0) node.transform.scale.x = -1;
        for (int copy = 0; i == 1 && copy < 70; ++copy)
            node.instances.push_back(glm::scale(glm::translate(glm::mat4(1), dice.inCube(3)), glm::vec3(0.05f)));
    }
    addLight(scene, {.type = LightType::Directional}, {}, {0.3, -1, -0.4});
    addLight(scene, {.intensity = 5}, dice.inCube(1));
    return scene;
}

/// Hardware snaps corners to a grid, so a few pixels at edges fall the other way.
float shareThatDiffers(const FloatImage& a, const FloatImage& b, float tolerance) {
    float count = 0;
    for (size_t i = 0; i < a.values.size(); ++i)
        count += float(!(std::abs(a.values[i] - b.values[i]) <= tolerance * std::max(b.values[i], 1.0f)));
    return count / float(a.values.size());
}

}  // namespace

TEST_CASE("The compute rasteriser sees what hardware sees, from the camera and from lights") {
    const unsigned seed = GENERATE(1, 2, 3);
    Gpu gpu;
    Dice dice(seed);
    const Scene scene = jumble(dice);
    Viewpoint viewpoint = lookAt(dice.inCube(1) + glm::vec3(0, 0, 3), dice.inCube(1), dice(0.8f, 2));
    if (seed == 3) viewpoint = {viewpoint.worldFromView, Projection::Orthographic, 0, 3};
    const FrameInput input{.size = {151, 90}, .camera = viewpoint, .cut = true, .outputs = {"color", "depth", "id"}};
    Pipeline hardware(gpu.device(), scene);
    Pipeline compute(gpu.device(), scene);
    for (Pipeline* pipeline : {&hardware, &compute}) pipeline->setEnvironment("white");
    hardware.render(input, withShadows(drawnBy(Rasteriser::Hardware)));
    compute.render(input, withShadows(drawnBy(Rasteriser::Compute)));
    REQUIRE(ranPass(compute, "depth resolve"));
    REQUIRE(ranPass(compute, "cascades number"));
    CHECK(shareThatDiffers(compute.read("id"), hardware.read("id"), 0) < 0.005f);
    CHECK(shareThatDiffers(compute.read("depth"), hardware.read("depth"), 0.005f) < 0.005f);
    CHECK(shareThatDiffers(compute.read("color"), hardware.read("color"), 0.02f) < 0.01f);
}

TEST_CASE("Moving cascades that hold only the tiles that are looked up give the picture of whole ones") {
    const unsigned seed = GENERATE(1, 2, 3);
    Gpu gpu;
    Dice dice(seed);
    Scene scene;
    addMesh(scene, shapes::quad({-12, -1, 12}, {24, 0, 0}, {0, 0, -24}), matte(glm::vec3(0.8f)));
    for (int i = 0; i < 40; ++i) {
        const glm::vec3 corner = dice.inCube(1) * glm::vec3(8, 2, 8);
        addMesh(scene, shapes::box(corner, corner + dice.inCube(0.7f) + 0.8f), matte(glm::vec3(0.8f)));
    }
    for (int sun = 0; sun < 2; ++sun)
        addLight(scene, {.type = LightType::Directional}, {}, dice.inCube(1) - glm::vec3(0, 1.2f, 0));
    if (seed != 1) slide(scene, 1, {1, 0, 0});  // Which unsettles the last cascade too.
    Scene withLayers = scene;                   // Those may look anywhere.
    addMesh(withLayers, panel({0, 0, 0}, {0.1f, 0.1f}), {.alphaMode = AlphaMode::Blend, .baseColor = glm::vec4(0)});

    Settings settings = withShadows(drawnBy(Rasteriser::Compute));
    settings.shadows.filterRadius = dice(1, 15);
    Pipeline sparse(gpu.device(), scene);
    Pipeline whole(gpu.device(), withLayers);
    const glm::vec3 target = dice.inCube(2);
    for (int frame = 0; frame < 4; ++frame) {
        const double time = 0.1 * std::min(frame, 2);  // The last is still.
        const FrameInput input{.size = {160, 90},
                               .camera = lookAt({time, 3, 9}, target, 0.6),
                               .time = time,
                               .outputs = {"color", "shadow_atlas"}};
        sparse.render(input, settings);
        whole.render(input, settings);
        CAPTURE(seed, frame);
        CHECK(worstDifference(sparse.read("color"), whole.read("color")) < 0.002f);
        const float drawnShare = meanOf(sparse.read("shadow_atlas")) / meanOf(whole.read("shadow_atlas"));
        CHECK((frame == 0 || frame == 3 ? drawnShare > 0.99f : drawnShare < 0.9f));
    }
}

TEST_CASE("The compute rasteriser leaves no crack in a closed mesh") {
    const int sides = GENERATE(6, 400);
    Gpu gpu;
    Dice dice(sides);
    Scene scene;
    addMesh(scene, shapes::sphere({0, 0, 0}, 1, sides), {.doubleSided = true});
    Pipeline pipeline(gpu.device(), scene);
    for (int i = 0; i < 3; ++i) {
        const glm::vec3 eye = dice.inCube(0.4f);
        pipeline.render({.size = {200, 130}, .camera = lookAt(eye, eye + dice.inCube(1), 2.2), .outputs = {"id"}},
                        drawnBy(Rasteriser::Compute));
        CHECK(std::ranges::min(pipeline.read("id").values) == 1);
    }
}
