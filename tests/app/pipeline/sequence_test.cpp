#include "app/pipeline/sequence.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

TEST_CASE("A sequence lasts one turn or one run of the clip, unless it is counted") {
    Scene scene;
    const uint32_t node = addMesh(scene, panel({0, 0, 0}, {1, 1}), {});
    CHECK_THROWS_WITH(pictureCount(scene, {}, {}), ContainsSubstring("--count"));
    slide(scene, node, {1, 0, 0});
    CHECK(pictureCount(scene, {.fps = 24}, {}) == 48);
    CHECK(pictureCount(scene, {.fps = 24}, {.turntable = 0.5}) == 12);
    CHECK(pictureCount(scene, {}, {.count = 3, .turntable = 1}) == 3);
}

TEST_CASE("A turntable's quarter turn is the view from the side") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, shapes::box({-1, -1, 0}, {0.4f, 0.3f, 1.1f}), {});
    Pipeline pipeline(gpu.device(), scene);
    Shot shot = frontShot();
    shot.fps = 1;
    pipeline.setEnvironment(shot.environment);
    Sequence(pipeline, shot, bare(), {.turntable = 4}, 4, {"depth"}).render(1);
    shot.eye = {-4, 0, 0};
    CHECK(worstDifference(pipeline.read("depth"), gpu.picture(scene, shot, bare(), "depth")) < 1e-4);
}

TEST_CASE("A framed sequence keeps all of its subject in sight, from a camera that does not follow it") {
    Gpu gpu;
    Scene scene;
    slide(scene, addMesh(scene, shapes::box({-3, -1, -1}, {3, 1, 1}), {}), {0, 2, 0});
    Pipeline pipeline(gpu.device(), scene);
    pipeline.setEnvironment("none");
    const std::optional<double> turntable = GENERATE(std::optional<double>(), std::optional(2.0));
    Sequence sequence(pipeline, {.size = {48, 48}, .fps = 4}, bare(), {.turntable = turntable}, 8, {"depth"});
    std::vector<int> tops;
    for (int picture = 0; picture < 8; ++picture) {
        sequence.render(picture);
        const FloatImage depth = pipeline.read("depth");
        float border = 0;
        for (int i = 0; i < 48; ++i) border += depth.at(i, 0) + depth.at(i, 47) + depth.at(0, i) + depth.at(47, i);
        CHECK(border == 0);
        tops.push_back(int(std::ranges::find_if(depth.values, std::identity()) - depth.values.begin()) / 48);
    }
    CHECK(tops.back() < tops.front() - 8);
}

TEST_CASE("A continuous sequence has the motion of a playing shot") {
    Gpu gpu;
    Scene scene;
    slide(scene, addMesh(scene, panel({0, 0, 0}, {1, 1}), {}), {1, 0, 0});
    Pipeline pipeline(gpu.device(), scene);
    pipeline.setEnvironment("none");
    Shot shot = frontShot();
    shot.fps = 2;
    Sequence sequence(pipeline, shot, bare(), {.turntable = 20, .continuous = true}, 3, {"velocity"});
    for (int picture = 0; picture < 3; ++picture) sequence.render(picture);
    const FloatImage continued = pipeline.read("velocity");
    CHECK(continued.at(24, 16) > 2);
    shot.play = true;
    Sequence(pipeline, shot, bare(), {.turntable = 20}, 3, {"velocity"}).render(2);
    CHECK(worstDifference(continued, pipeline.read("velocity")) < 1e-4);
}
