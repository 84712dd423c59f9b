#include "tests/post/buffers.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr int canvasSide = 96;

Settings shutter(int samples = 32) {
    Settings settings = bare();
    settings.motionBlur = {.enabled = true, .shutter = 0.5f, .samples = samples};
    return settings;
}

}  // namespace

TEST_CASE("A moving thing is spread evenly over the shutter's interval, and keeps its energy") {
    Gpu gpu;
    const glm::vec2 velocity = GENERATE(glm::vec2(16, 0), glm::vec2(-40, 24), glm::vec2(0, 100));
    for (const bool backgroundMoves : {false, true}) {
        for (const int samples : {8, 64}) {
            CAPTURE(velocity.x, backgroundMoves, samples);
            Canvas canvas(canvasSide, glm::vec4(0), 9);
            if (backgroundMoves) canvas.paint({0, 0}, {canvasSide, canvasSide}, glm::vec4(0), 9, velocity);
            canvas.paint({42, 42}, {12, 12}, white, 3, velocity);
            const FloatImage picture = canvas.processed(gpu, shutter(samples));
            const Moments before(canvas.color);
            const Moments after(picture);
            CHECK(after.energy == Approx(before.energy).epsilon(0.03));
            CHECK(glm::distance(after.centre, before.centre) < 0.3);
            for (int axis = 0; axis < 2; ++axis) {
                const double length = velocity[axis] * 0.5;
                CHECK(after.variance[axis] == Approx(before.variance[axis] + length * length / 12).epsilon(0.06));
            }
            CHECK(meanOf(picture, 3) == Approx(meanOf(picture, 0)));
        }
    }
}

TEST_CASE("A still foreground stays sharp, and out of the blur behind it") {
    Gpu gpu;
    Canvas canvas(canvasSide, black, 9);
    canvas.antiAliased = GENERATE(false, true);
    canvas.paint({0, 0}, {canvasSide, canvasSide}, {0, 0, 1, 1}, 9, {40, 10});
    canvas.paint({30, 30}, {20, 20}, {1, 0, 0, 1}, 3);
    CHECK(worstDifference(canvas.processed(gpu, shutter()), canvas.color) < 0.02);
}

TEST_CASE("Two things that cross one tile each blur their own way") {
    Gpu gpu;
    Canvas canvas(canvasSide, black, 9);
    canvas.paint({34, 34}, {6, 6}, {1, 0, 0, 1}, 3, {0, 24});
    canvas.paint({41, 48}, {6, 6}, {0, 1, 0, 1}, 4, {60, 0});
    const Moments slower(canvas.processed(gpu, shutter()));
    CHECK(slower.energy == Approx(36).epsilon(0.03));
    CHECK(slower.variance.y - slower.variance.x == Approx(12).epsilon(0.1));
}

TEST_CASE("Motion blur in a frame is close to its reference, and needs the scene to play") {
    Gpu gpu;
    Scene scene;
    slide(scene, addMesh(scene, panel({0, 0, 0}, {0.7f, 0.7f}), glowing(glm::vec3(1))), {30, 10, 0});
    Shot shot = frontShot();
    shot.time = 1;
    shot.fps = 10;
    Settings settings = shutter();
    settings.taa.enabled = true;
    const FloatImage still = gpu.picture(scene, shot, settings);
    CHECK(worstDifference(still, gpu.picture(scene, shot, bareWithTaa())) == 0);
    shot.play = true;
    shot.frames = 4;
    const FloatImage blurred = gpu.picture(scene, shot, settings);
    shot.reference = 128;
    const FloatImage reference = gpu.picture(scene, shot, settings);
    CHECK(rmsDifference(blurred, reference) < 0.25 * rmsDifference(still, reference));
}
