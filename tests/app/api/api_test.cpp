#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "woodward/catch2.hpp"

using namespace woodward;

namespace {

const Shot fromAbove{.size = {33, 33}, .eye = glm::dvec3(0, 4, 0), .target = glm::dvec3(0), .environment = "none"};

Scene floorUnderSun(float lux) {
    return SceneBuilder()
        .addShape(shapes::box({-1, -1, -1}, {1, 0, 1}), {.metallic = 0, .specular = 0}, "floor")
        .addLight({.type = LightType::Directional, .intensity = lux}, {0, 0, 0})
        .build();
}

}  // namespace

TEST_CASE("Two renderers on one thread each give their own scene's radiance and buffers") {
    Renderer dim;
    dim.setScene(floorUnderSun(glm::pi<float>()));
    dim.setPreset("bare");
    const auto radiance = [](Renderer& renderer) {
        return renderer.render(fromAbove, {"color"}).at("color").floats().at(16, 16);
    };
    CHECK(radiance(dim) == Approx(1).margin(0.01));
    {
        Renderer bright;
        bright.setScene(floorUnderSun(3 * glm::pi<float>()));
        bright.setPreset("bare");
        CHECK(radiance(bright) == Approx(3).margin(0.03));
        CHECK(radiance(dim) == Approx(1).margin(0.01));
    }
    CHECK_THROWS_AS(dim.load("absent.glb"), InputError);
    const auto buffers = dim.render(fromAbove, {"depth", "id"});
    CHECK(buffers.at("depth").floats().at(16, 16) == Approx(4));
    CHECK(dim.scene().nodes.at(size_t(buffers.at("id").floats().at(16, 16)) - 1).name == "floor");
}

TEST_CASE("The matcher holds a picture against its golden") {
    const test::ScratchFolder folder;
    Renderer renderer;
    renderer.setScene(floorUnderSun(1));
    renderer.setPreset("bare");
    renderer.set("exposure.ev", "0");
    const Picture picture = renderer.render(fromAbove);
    CHECK_THAT(picture, !matchesGolden(folder / "a.png"));
    writePicture(picture, folder / "a.png");
    CHECK_THAT(renderer.render(fromAbove), matchesGolden(folder / "a.png", {.flip = 0}));
    renderer.set("exposure.ev", "1");
    CHECK_THAT(renderer.render(fromAbove), !matchesGolden(folder / "a.png"));
}

TEST_CASE("The public API refuses what it cannot render") {
    CHECK_THROWS_AS(Renderer("no such device"), gl::DeviceError);
    CHECK_THROWS_WITH(Renderer().set("taa.enable", "1"), ContainsSubstring("taa.enabled"));
    CHECK_THROWS_AS(SceneBuilder().addShape({.indices = {0, 1, 2}, .positions = {{0, 0, 0}}}, {}).build(), InputError);
    Material textured;
    textured.texture(TextureSlot::BaseColor) = TextureUse{};
    CHECK_THROWS_AS(SceneBuilder().addShape(shapes::sphere({0, 0, 0}, 1), textured), InputError);
}
