#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

TEST_CASE("the iris shifts under the cornea by Snell's law, and the white does not", "[eye]") {
    Gpu gpu;
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    const bool tangents = GENERATE(true, false);
    // The eye glows with its own U, in 8-bit sRGB.
    const auto seenU = [&](float degrees, float x) {
        Scene scene;
        Material eye{.model = MaterialModel::Eye, .baseColor{0, 0, 0, 1}, .emissive{1, 1, 1}, .irisRadius = 0.25f};
        std::vector<glm::u8vec4> ramp(256);
        for (int i = 0; i < 256; ++i) ramp[i] = {i, i, i, 255};
        eye.texture(TextureSlot::Emissive) = addTexture(scene, ramp);
        Primitive shape = panel({0, 0, 0}, {1, 1});
        for (size_t i = 0; i < 4; ++i)
            shape.uvSets[0][i] = 0.5f + glm::vec2(shape.positions[i]) * glm::vec2(0.5f, -0.5f);
        if (!tangents) shape.tangents.clear();
        addMesh(scene, shape, eye);
        Shot shot = frontShot({9, 9});
        shot.target = {x, 0, 0};
        shot.eye = *shot.target + 4.0 * glm::dvec3(std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees)));
        const float underCoat = gpu.picture(scene, shot, bare(path)).at(4, 4) / 0.955f;
        return 1.055f * std::pow(underCoat, 1 / 2.4f) - 0.055f;
    };
    const float inside = std::asin(std::sin(glm::radians(40.0f)) / 1.376f);
    CHECK(seenU(0, 0) == Approx(0.5).margin(0.006));
    CHECK(seenU(40, 0) == Approx(0.5 - 0.25 * 0.4 * std::tan(inside)).margin(0.006));
    CHECK(seenU(40, 0.6f) == Approx(0.8).margin(0.006));
}

/// A floor, or a ceiling, under a lamp.
Scene ground(float wetness, float ripples, float up = 1) {
    Scene scene;
    const Material asphalt{
        .baseColor{0.3f, 0.3f, 0.3f, 1}, .metallic = 0, .roughness = 0.8f, .wetness = wetness, .ripples = ripples};
    addMesh(scene, shapes::quad({-2, 0, 2 * up}, {4, 0, 0}, {0, 0, -4 * up}), asphalt);
    addLight(scene, {.intensity = 1}, {0, up, -1});
    return scene;
}

Shot groundShot(double time = 0, float up = 1) {
    return {.size{65, 65},
            .eye = glm::dvec3(0, up, 1),
            .target = glm::dvec3(0),
            .fovDegrees = 25,
            .environment = "none",
            .time = time};
}

TEST_CASE("water darkens a surface, and makes a mirror of what faces up", "[wet]") {
    Gpu gpu;
    const FloatImage dry = gpu.picture(ground(0, 0), groundShot(), bare());
    const FloatImage wet = gpu.picture(ground(1, 0), groundShot(), bare());
    CHECK(wet.at(2, 62) < 0.65f * dry.at(2, 62));
    CHECK(wet.at(32, 32) > 100 * dry.at(32, 32));
    CHECK(gpu.picture(ground(1, 0, -1), groundShot(0, -1), bare()).at(32, 32) < 2 * dry.at(32, 32));
}

TEST_CASE("ripples are a function of time, and ease TAA", "[wet]") {
    Gpu gpu;
    const Scene scene = ground(0.7f, 1);
    const FloatImage now = gpu.picture(scene, groundShot(3), bare(ShadingPath::Compute));
    CHECK(rmsDifference(now, gpu.picture(scene, groundShot(3), bare(ShadingPath::Forward))) < 0.001f);
    CHECK(rmsDifference(now, gpu.picture(scene, groundShot(3.3), bare(ShadingPath::Compute))) > 0.002f);

    // Nothing else moves here, yet the frames must not be averaged as those of a still view are.
    Shot played = groundShot(3);
    played.frames = 60;
    played.play = true;
    const FloatImage still = gpu.picture(scene, groundShot(3), bareWithTaa());
    const FloatImage calm = gpu.picture(ground(0.7f, 0), groundShot(3), bareWithTaa());
    CHECK(rmsDifference(gpu.picture(scene, played, bareWithTaa()), still) < 0.5f * rmsDifference(calm, still));

    for (const float ripples : {0.0f, 0.25f, 1.0f}) {
        const FloatImage responsive = gpu.picture(ground(0.7f, ripples), groundShot(), bare(), "responsive");
        CHECK(responsive.at(32, 32) == Approx(0.4f * std::sqrt(ripples)).margin(0.01));
    }
}

}  // namespace
}  // namespace woodward::test
