#include <glm/gtc/matrix_transform.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/fixtures.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

Material mirror() {
    return {.model = MaterialModel::Mirror};
}

/// A surface at y = -1.
Primitive floorAround(float half) {
    return shapes::quad({-half, -1, half}, {2 * half, 0, 0}, {0, 0, -2 * half});
}

const glm::mat4 flipInFloor = glm::scale(glm::translate(glm::mat4(1), {0, -2, 0}), {1, -1, 1});

/// Glowing posters that stand on the floor and face the front camera.
void addPosters(Scene& scene, const glm::mat4& place = glm::mat4(1)) {
    for (int i = 0; i < 3; ++i) {
        glm::vec3 color(0.2f);
        color[i] = 1;
        addMesh(scene, shapes::transformed(panel({1.6f * float(i - 1), -0.4f, -float(i)}, {0.6f, 0.6f}), place),
                glowing(color));
    }
}

/// The picture of the posters over a perfect floor, made with upside-down twins.
FloatImage twinPicture(Gpu& gpu, const Shot& shot, const Settings& settings) {
    Scene twins;
    addPosters(twins);
    addPosters(twins, flipInFloor);
    return gpu.picture(twins, shot, settings);
}

float colorError(FloatImage a, const FloatImage& b) {
    for (size_t i = 3; i < a.values.size(); i += 4) a.values[i] = b.values[i];
    return rmsDifference(a, b);
}

}  // namespace

TEST_CASE("In a uniform environment, neither screen-space reflections nor probes change anything") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    addMesh(scene, floorAround(6), {.roughness = 0.2f});
    addMesh(scene, shapes::sphere({-1.5f, 0, 0}, 0.9f), {.metallic = 0, .roughness = 0.1f});
    addMesh(scene, shapes::sphere({0, -0.3f, -1}, 0.7f), matte(glm::vec3(1)));
    addMesh(scene, shapes::box({1, -1, -1}, {2, 1, 0}), {.roughness = 0.4f, .clearcoat = 1});
    scene.probes.push_back({addBox(scene, {0, 1, 1}, {2, 3, 3})});
    Shot shot = frontShot();
    shot.environment = "white";
    const FloatImage plain = gpu.picture(scene, shot, bare(path));
    Settings settings = bare(path);
    settings.ssr.enabled = true;
    CHECK(worstDifference(gpu.picture(scene, shot, settings), plain) < 0.01f);
    settings.probes = {.resolution = 32};
    CHECK(worstDifference(gpu.picture(scene, shot, settings), plain) < 0.01f);
}

TEST_CASE("A polished floor reflects what is on screen, still and under a moving camera") {
    const bool moving = GENERATE(false, true);
    const bool checkerboard = GENERATE(false, true);
    Gpu gpu;
    Scene scene;
    addPosters(scene);
    addMesh(scene, floorAround(8), polished());
    Shot shot = frontShot({120, 100});
    shot.frames = 16;
    Settings settings = bareWithTaa();
    settings.taa.checkerboard = checkerboard;
    const FloatImage expected = twinPicture(gpu, shot, settings);
    const float errorWithout = colorError(gpu.picture(scene, shot, settings), expected);

    slide(scene, addCamera(scene, *shot.eye), {1, 0.5f, 0});
    shot.eye = shot.target = {};
    shot.time = 1;
    shot.play = moving;
    settings.ssr.enabled = true;
    CHECK(colorError(gpu.picture(scene, shot, settings), expected) < 0.3f * errorWithout);
}

TEST_CASE("Mirrors show the scene's twin, and nothing of what is behind them") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    addPosters(scene);
    addMesh(scene, shapes::box({-2, -3, -3}, {2, -1.5f, 0}), glowing(glm::vec3(9)));
    // Two thin boxes in one plane.
    addMesh(scene, shapes::box({-9, -1.01f, -9}, {0, -1, 9}), mirror());
    addMesh(scene, shapes::box({0, -1.01f, -9}, {9, -1, 9}), mirror());
    const Shot shot = frontShot({150, 140});
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, shot, bare(path), {"color"});
    CHECK(colorError(pipeline.read("color"), twinPicture(gpu, shot, bare(path))) < 0.01f);
    CHECK(ranPass(pipeline, "mirror1/opaque"));
    CHECK(!ranPass(pipeline, "mirror2/opaque"));
}

TEST_CASE("Each mirror in view has a picture of its own, and one out of view costs nothing") {
    Gpu gpu;
    Scene scene;
    for (const float side : {-1.0f, 1.0f}) {
        addMesh(scene, panel({1.5f * side, 0, side / 4}, {1, 1}), mirror());
        addMesh(scene, shapes::box({2 * side, -3, 5}, {8 * side, 3, 6}), glowing({side > 0, side < 0, 0}));
    }
    Pipeline pipeline(gpu.device(), scene);
    Shot shot = frontShot({200, 100});
    capture(pipeline, shot, bare(), {"color"});
    CHECK(glm::distance(rgbAt(pipeline.read("color"), 140, 50), {1, 0, 0}) < 0.02f);
    CHECK(glm::distance(rgbAt(pipeline.read("color"), 65, 50), {0, 1, 0}) < 0.02f);

    shot.target = glm::dvec3(0, 0, 9);
    capture(pipeline, shot, bare(), {"color"});
    CHECK(!ranPass(pipeline, "mirror1/opaque"));
    CHECK(!ranPass(pipeline, "reflections"));
}

TEST_CASE("In a mirror, velocity is that of the reflection") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {3, 3}), mirror());
    slide(scene, addMesh(scene, shapes::box({-9, -9, 6}, {9, 9, 7}), glowing(glm::vec3(1))), {1, 0.5f, 0});
    Shot shot = frontShot();
    shot.time = 1;
    shot.play = true;
    shot.fps = 10;
    const FloatImage velocity = gpu.picture(scene, shot, bare(), "velocity");
    const float pixelsPerMetre = 32.0f / 10;  // At the image's distance.
    CHECK_THAT(velocity.at(20, 12, 0), Catch::Matchers::WithinAbs(0.1f * pixelsPerMetre, 0.01));
    CHECK_THAT(velocity.at(20, 12, 1), Catch::Matchers::WithinAbs(-0.05f * pixelsPerMetre, 0.01));
}

TEST_CASE("A probe whose box is the room reflects the walls where they are") {
    Gpu gpu;
    Dice dice(3);
    Scene scene;
    const glm::vec3 centre(0, 1, 1);
    const glm::vec3 half(4, 2, 4);
    for (int tile = 0; tile < 24; ++tile) {
        const int axis = tile / 8;
        glm::vec3 from(0);
        glm::vec3 to(0);
        from[axis] = tile % 8 < 4 ? -1.0001f : 1.0001f;
        to[axis] = from[axis] * 1.01f;
        to[(axis + 1) % 3] = tile % 2 == 0 ? -1 : 1;
        to[(axis + 2) % 3] = tile % 4 < 2 ? -1 : 1;
        addMesh(scene, shapes::box(centre + from * half, centre + to * half), glowing(dice.inCube(0.5f) + 0.5f));
    }
    const uint32_t sheet = addMesh(scene, shapes::placed(panel({0, 0, 0}, {2, 0.9f}), {0.5f, 0, -1}, 0.4f), mirror());
    const FloatImage expected = gpu.picture(scene, frontShot(), bare());
    scene.materials.back() = polished();
    slide(scene, sheet, {0, 0, 0.001f});  // What moves stays out of probes.
    scene.probes.push_back({addBox(scene, centre, half)});
    Settings settings = bare();
    const float errorWithout = rmsDifference(gpu.picture(scene, frontShot(), settings), expected);
    settings.probes = {.resolution = 64};
    CHECK(rmsDifference(gpu.picture(scene, frontShot(), settings), expected) < 0.12f * errorWithout);
}

TEST_CASE("A probe's light fades smoothly into the environment's, and follows a light that changes") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), matte(glm::vec3(1)));
    addMesh(scene, shapes::box({-90, -90, 5}, {90, 90, 6}), matte(glm::vec3(1)));
    const uint32_t sun = addLight(scene, {.type = LightType::Directional}, {}, {0, 0, 1});
    animate(scene, NodeTarget{sun, NodeProperty::Rotation}, {0, 1, 0, 0}, {0, 0.8f, 0, 0.6f});
    scene.probes.push_back({addBox(scene, {-2, 0, 1}, {2, 4, 4}), 1});
    Settings settings = bare();
    settings.probes = {.resolution = 32};
    Shot shot = frontShot();
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, shot, settings, {"color"});
    const FloatImage picture = pipeline.read("color");
    CHECK_THAT(picture.at(8, 16), Catch::Matchers::WithinRel(glm::one_over_pi<float>(), 0.05f));
    CHECK(picture.at(47, 16) == 0);
    for (int x = 1; x < picture.width; ++x) REQUIRE(std::abs(picture.at(x, 16) - picture.at(x - 1, 16)) < 0.04f);

    shot.time = 1.9;
    FrameInput input{.size = shot.size,
                     .camera = lookAt(*shot.eye, *shot.target, glm::radians(*shot.fovDegrees)),
                     .time = shot.time,
                     .outputs = {"color"}};
    for (int frame = 0; frame < 2; ++frame) pipeline.render(input, settings);
    const FloatImage later = gpu.picture(scene, shot, settings);
    CHECK(worstDifference(later, picture) > 0.1f);
    CHECK(worstDifference(pipeline.read("color"), later) < 1e-3f);
}
