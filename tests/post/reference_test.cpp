#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr glm::ivec2 referenceSize(32, 32);  // 8 pixels a metre at z = 0.

/// The variance of a Blackman-Harris window three pixels wide, in pixels squared.
double filterVariance() {
    const double piSquared = glm::pi<double>() * glm::pi<double>();
    return 1.5 * 1.5 * (1 / 3.0 + 2 / piSquared * (-0.48829 + 0.14128 / 4 - 0.01168 / 9) / 0.35875);
}

struct Spread {
    double centre = 0;
    double variance = 0;
};

/// Where a bright bar one pixel wide at x = 0.03 lies in a reference picture, and how far it is smeared, in pixels.
Spread spreadOfBar(Gpu& gpu, const Settings& settings, const glm::vec3& velocity = {}) {
    Scene scene;
    slide(scene, addMesh(scene, panel({0.03f, 0, 0}, {0.0625f, 9}), glowing(glm::vec3(1))), velocity);
    Shot shot = frontShot(referenceSize);
    shot.reference = 512;
    shot.time = 1;
    shot.play = true;
    shot.fps = 10;
    const FloatImage picture = gpu.picture(scene, shot, settings);
    glm::dvec3 moments(0);
    for (int x = 0; x < referenceSize.x; ++x)
        moments += glm::dvec3(1, x + 0.5, (x + 0.5) * (x + 0.5)) * double(picture.at(x, 16));
    CHECK(moments[0] == Approx(1).epsilon(0.01));
    const double centre = moments[1] / moments[0];
    return {centre, moments[2] / moments[0] - centre * centre};
}

}  // namespace

TEST_CASE("A reference spreads light as the pixel filter, the lens and the shutter do") {
    Gpu gpu;
    Settings settings = bare();
    glm::vec3 velocity(0);
    double expected = filterVariance() + 1 / 12.0;  // With the bar's own.
    SECTION("the pixel alone, although the bar moves") {
        velocity.x = 20;
    }
    SECTION("in focus") {
        settings.dof = {DofMode::Bokeh, 4, 0.1f};
    }
    SECTION("out of focus") {
        settings.dof = {DofMode::Bokeh, 1, 0.1f};
        const double diameter = 0.024 / 0.1 * (4 - 1) * 8;  // The lens's, grown from the plane of focus to the bar.
        expected += diameter * diameter / 16;
    }
    SECTION("with the shutter open") {
        velocity.x = 20;
        settings.motionBlur = {true, 0.5f};
        expected += std::pow(20 * 8 / 10.0 * 0.5, 2) / 12;
    }
    const Spread spread = spreadOfBar(gpu, settings, velocity);
    CHECK(spread.centre == Approx(16.24).margin(0.03));
    CHECK(spread.variance == Approx(expected).epsilon(0.04));
}

TEST_CASE("A reference that starts again forgets the samples before") {
    Gpu gpu;
    const Scene empty;
    Pipeline pipeline(gpu.device(), empty);
    FrameInput input = stage(pipeline, frontShot(referenceSize));
    input.outputs = {"color"};
    input.reference = {0, 1};
    for (const float grey : {1.0f, 0.5f}) {
        input.background = glm::vec4(glm::vec3(grey), 1);
        pipeline.render(input, bare());
        CHECK(meanOf(pipeline.read("color")) == Approx(grey));
    }
}
