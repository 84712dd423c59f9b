// The views of materials, overdraw and exposure. boxes_test.cpp has those of the light loop.
#include <glm/gtc/color_space.hpp>

#include "renderer/debug/gpu.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

FloatImage debugPicture(Gpu& context, const Scene& scene, DebugView view, Settings settings = bare()) {
    settings.debugView = view;
    return context.picture(scene, frontShot({16, 16}), settings, "display");
}

bool sameBytes(const glm::vec3& a, const glm::vec3& b) {
    return glm::distance(a, b) < 2.0f / 255;
}

}  // namespace

TEST_CASE("A material's views show its inputs, even where it is blended") {
    Gpu context;
    Scene scene;
    Primitive shape = panel({0, 0, 0}, {2, 2});
    shape.colors.assign(shape.positions.size(), {1, 0.5, 1, 1});
    Material material{
        .alphaMode = AlphaMode::Blend, .baseColor = {0.5, 0.5, 0.1, 0.6}, .metallic = 0.2f, .roughness = 0.7f};
    material.emissive = {8, 2, 0};
    material.clearcoat = 0.3f;
    material.sheenColor = {0, 0.4, 0};
    material.anisotropy = 0.45f;
    material.transmission = 0.85f;
    addMesh(scene, shape, material);

    const auto srgb = [](const glm::vec3& color) { return glm::convertLinearToSRGB(color); };
    const glm::vec3 base(0.5, 0.25, 0.1);
    const std::vector<std::pair<DebugView, glm::vec3>> expected{
        {DebugView::BaseColor, srgb(base)},
        {DebugView::Alpha, glm::vec3(0.6f)},
        {DebugView::VertexColor, srgb({1, 0.5, 1})},
        {DebugView::Normal, {0.5, 0.5, 1}},
        {DebugView::VertexNormal, {0.5, 0.5, 1}},
        {DebugView::Tangent, {1, 0.5, 0.5}},
        {DebugView::Roughness, glm::vec3(0.7f)},
        {DebugView::Metallic, glm::vec3(0.2f)},
        {DebugView::Specular, srgb(glm::mix(glm::vec3(0.04f), base, 0.2f))},
        {DebugView::Occlusion, glm::vec3(1)},
        {DebugView::Emission, srgb({1, 0.25, 0})},
        {DebugView::Clearcoat, glm::vec3(0.3f)},
        {DebugView::Sheen, srgb({0, 0.4, 0})},
        {DebugView::Anisotropy, glm::vec3(0.45f)},
        {DebugView::Iridescence, glm::vec3(0)},
        {DebugView::Transmission, glm::vec3(0.85f)},
    };
    Pipeline pipeline(context.device(), scene);
    Settings settings = bare();
    for (const auto& [view, color] : expected) {
        INFO(debugViewNames[size_t(view)]);
        settings.debugView = view;
        capture(pipeline, frontShot({16, 16}), settings);
        CHECK(sameBytes(rgbAt(pipeline.read("display"), 8, 8), color));
    }
}

TEST_CASE("The view of UVs stands still under jitter, and skips a mask's holes") {
    Gpu context;
    Scene scene;
    Primitive shape = panel({0, 0, 0}, {2, 2});
    for (size_t i = 0; i < shape.positions.size(); ++i)
        shape.uvSets[0][i] = glm::vec2(shape.positions[i]) / 4.0f + 0.5f;
    addMesh(scene, shape, matte(glm::vec3(1)));
    addMesh(scene, panel({0, 0, 1}, {1, 1}), {.alphaMode = AlphaMode::Mask, .baseColor = glm::vec4(0.2f)});

    Pipeline pipeline(context.device(), scene);
    FrameInput input = stage(pipeline, frontShot({16, 16}));
    Settings settings = bareWithTaa();
    settings.debugView = DebugView::Uv;
    for (const int index : {1, 2}) {
        input.index = index;
        pipeline.render(input, settings);
        CHECK(sameBytes(rgbAt(pipeline.read("display"), 9, 5), {9.5 / 16, 10.5 / 16, 0}));
    }
}

TEST_CASE("Overdraw counts hidden surfaces, but not culled ones") {
    Gpu context;
    Scene scene;
    addMesh(scene, panel({1, 0, 0}, {1.5, 3}), matte(glm::vec3(1)));
    for (const float z : {-0.1f, -0.2f, -0.3f}) addMesh(scene, panel({2, 0, z}, {1, 3}), matte(glm::vec3(1)));
    addMesh(scene, shapes::quad({3, -3, -1}, {-6, 0, 0}, {0, 6, 0}), matte(glm::vec3(1)));
    const FloatImage picture = debugPicture(context, scene, DebugView::Overdraw);
    CHECK(rgbAt(picture, 1, 8) == glm::vec3(0));
    CHECK(sameBytes(rgbAt(picture, 8, 8), gpu::heatColors[0]));
    CHECK(sameBytes(rgbAt(picture, 14, 8), gpu::heatColors[2]));
}

TEST_CASE("False colour has a band for each stop from middle grey") {
    Gpu context;
    Scene scene;
    addMesh(scene, panel({-1, 0, 0}, {1, 2}), glowing(glm::vec3(0.18f)));
    addMesh(scene, panel({1, 0, 0}, {1, 2}), glowing(glm::vec3(0.72f)));
    Settings settings = bare();
    settings.exposure.ev = 1;
    const FloatImage picture = debugPicture(context, scene, DebugView::FalseColor, settings);
    constexpr int grey = gpu::exposureBands / 2;
    CHECK(sameBytes(rgbAt(picture, 4, 8), gpu::exposureColors[grey - 1]));
    CHECK(sameBytes(rgbAt(picture, 12, 8), gpu::exposureColors[grey + 1]));
}
