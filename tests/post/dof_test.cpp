#include "tests/post/buffers.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr int side = 96;
constexpr int middle = side / 2;
constexpr float focus = 0.25f;

Settings lens(DofMode mode = DofMode::Bokeh) {
    Settings settings = bare();
    settings.dof = {.mode = mode, .focusDistance = focus, .fStop = 0.1f, .maxRadius = 20};
    return settings;
}

/// Where that lens, 0.24 m across, gives a circle of this radius: negative in front of the focus.
float depthOf(float radius) {
    return 1 / (1 / focus - radius / (0.12f * side));
}

/// One bright pixel on a black wall.
Canvas point(float depth, int pictureSide = side) {
    Canvas canvas(pictureSide, black, depth);
    canvas.paint(glm::ivec2(pictureSide / 2), {1, 1}, white, depth);
    return canvas;
}

Settings withTaa() {
    Settings settings = bareWithTaa();
    settings.dof = {.mode = DofMode::Bokeh, .focusDistance = 0.25f, .fStop = 0.1f, .maxRadius = 20};
    return settings;
}

/// A tilted white card in focus, before a black sky.
Scene cardScene() {
    Scene scene;
    const uint32_t card = addMesh(scene, panel({0, 0, 0}, {0.05f, 0.05f}), glowing(glm::vec3(1)));
    scene.nodes[card].name = "card";
    scene.nodes[card].transform = {{0, 0, 3.75}, glm::angleAxis(0.3, glm::dvec3(0, 0, 1))};
    return scene;
}

}  // namespace

TEST_CASE("A point's disc has the lens formula's diameter, and keeps its place and energy") {
    Gpu gpu;
    Settings settings = lens();
    SECTION("as a sprite") {}
    SECTION("gathered in rings") {
        settings.dof.sprites = false;
    }
    SECTION("with more rings") {
        settings.dof.sprites = false;
        settings.dof.quality = 8;
    }
    SECTION("on a spiral") {
        settings.dof.sprites = false;
        settings.dof.pattern = DofPattern::Spiral;
    }
    SECTION("as a Gaussian of the same variance") {
        settings.dof.mode = DofMode::Gaussian;
    }
    for (const float radius : {-18.0f, -10.0f, -5.0f, -2.0f, 1.0f, 3.5f, 7.0f, 10.0f, 15.0f}) {
        CAPTURE(radius);
        const Moments disc(point(depthOf(radius)).processed(gpu, settings));
        CHECK(disc.radius() == Approx(std::abs(radius)).epsilon(0.07));
        CHECK(disc.energy == Approx(1).epsilon(0.02));
        CHECK(glm::distance(disc.centre, glm::dvec2(middle)) < 0.9);  // Half resolution moves it by half a pixel.
    }
}

TEST_CASE("Bokeh has the aperture's shape, on screen as in a reference, and is turned over in the foreground") {
    Gpu gpu;
    Settings settings = lens();
    settings.dof.sprites = GENERATE(true, false);
    settings.dof.aperture = {.shape = ApertureShape::Blades, .blades = 3};
    const FloatImage behind = point(depthOf(16)).processed(gpu, settings);
    CHECK(behind.at(middle, middle - 11) > 5 * behind.at(middle, middle + 12));
    CHECK(Moments(behind).energy == Approx(1).epsilon(0.02));
    const FloatImage before = point(depthOf(-16)).processed(gpu, settings);
    CHECK(before.at(middle, middle + 12) > 5 * before.at(middle, middle - 11));

    if (settings.dof.sprites) {
        settings.dof.aperture.rotation = 90;
        Scene scene;
        addMesh(scene, panel({0, 0, 4 - depthOf(16)}, glm::vec2(0.006f)), glowing(glm::vec3(1)));
        Shot shot = frontShot({side, side});
        const Moments screen(gpu.picture(scene, shot, settings));
        CHECK(gpu.picture(scene, shot, settings).at(middle + 11, middle) > 0);
        shot.reference = 128;
        const FloatImage reference = gpu.picture(scene, shot, settings);
        CHECK(Moments(reference).radius() == Approx(screen.radius()).epsilon(0.05));
        CHECK(reference.at(middle + 11, middle) > 5 * reference.at(middle - 12, middle));
    }

    settings.dof.aperture = {.shape = ApertureShape::Ring, .obstruction = 0.6f};
    const FloatImage ring = point(depthOf(16)).processed(gpu, settings);
    CHECK(ring.at(middle + 12, middle) > 5 * ring.at(middle, middle));
    CHECK(Moments(ring).energy == Approx(1).epsilon(0.02));
}

TEST_CASE("A focal region ramps linearly, and its blur follows the picture's size") {
    Gpu gpu;
    Settings settings = lens();
    settings.dof.model = DofModel::Region;
    settings.dof.focusDistance = 10;
    settings.dof.region = {.sharpRange = 4, .nearRamp = 2, .farRamp = 8, .nearBlur = 10, .farBlur = 8};
    for (const int pictureSide : {side, 2 * side + 1}) {
        for (const auto& [depth, percent] : {std::pair(1.0f, 10.0), {7, 5}, {8.1f, 0}, {11.9f, 0}, {18, 6}, {0, 8}}) {
            CAPTURE(pictureSide, depth);
            const Moments disc(point(depth, pictureSide).processed(gpu, settings));
            CHECK(disc.radius() * 100 / pictureSide == Approx(percent).epsilon(0.05).margin(0.01));
        }
    }
}

TEST_CASE("A flat picture stays flat, whatever its depths") {
    Gpu gpu;
    const glm::vec4 grey(0.25f, 0.5f, 0.125f, 0.75f);
    Canvas canvas(side - 1, grey, 0);
    canvas.antiAliased = GENERATE(false, true);
    for (int x = 0; x < side - 1; ++x) canvas.paint({x, 0}, {1, 40}, grey, depthOf(float(x - middle) * 0.4f));
    for (int i = 0; i < 12; ++i) canvas.paint({7 * i, 30 + 4 * i}, {1 + i, 9}, grey, depthOf(float(i * 13 % 37 - 18)));
    CHECK(worstDifference(canvas.processed(gpu, lens()), canvas.color) < 0.005);
}

TEST_CASE("The background never spreads over what is in focus, and the foreground does") {
    Gpu gpu;
    Canvas canvas(side, glm::vec4(0), focus);
    for (int x = 0; x < middle; x += 2) canvas.paint({x, 0}, {1, side}, {0, 1, 0, 1}, focus);

    const float radius = GENERATE(2.0f, 6.0f, 16.0f);
    canvas.paint({middle, 0}, {middle, side}, {1, 0, 0, 1}, depthOf(radius));
    const FloatImage behind = canvas.processed(gpu, lens());
    for (int x = 0; x < middle; ++x)
        CHECK(glm::distance(rgbAt(behind, x, middle), rgbAt(canvas.color, x, middle)) < 1e-3);

    // An edge is half covered where it stands, and clear one radius away. Alpha goes with the colour.
    canvas.paint({0, 0}, {middle, side}, glm::vec4(0), focus);
    canvas.paint({middle, 0}, {middle, side}, white, depthOf(-radius));
    const FloatImage before = canvas.processed(gpu, lens());
    CHECK(before.at(middle - 1, middle) + before.at(middle, middle) == Approx(1).margin(0.06));
    CHECK(before.at(middle - 2 - int(1.3f * radius), middle) < 0.01);
    CHECK(before.at(middle - 1, middle) > 0.3);
    CHECK(meanOf(before, 0) == Approx(0.5).margin(0.005));
    CHECK(meanOf(before, 3) == Approx(meanOf(before, 0)).margin(1e-3));
}

TEST_CASE("A slightly blurred thing hides the bokeh of a lamp behind it") {
    Gpu gpu;
    Canvas canvas = point(depthOf(18));
    canvas.paint({middle + 4, 0}, {middle - 4, side}, black, depthOf(5));
    const FloatImage picture = canvas.processed(gpu, lens());
    CHECK(picture.at(middle - 12, middle) == Approx(1 / (glm::pi<double>() * 18 * 18)).epsilon(0.05));
    CHECK(picture.at(middle + 12, middle) < 0.02 * picture.at(middle - 12, middle));
}

TEST_CASE("Under TAA a sharp silhouette grows no fur") {
    Gpu gpu;
    const Scene scene = cardScene();
    Shot shot = frontShot({32, 32});
    Settings settings = withTaa();
    const FloatImage sharp = gpu.picture(scene, shot, bareWithTaa());
    const float eroded = worstDifference(gpu.picture(scene, shot, settings), sharp);
    settings.dof.erode = false;
    CHECK(eroded < 0.02);
    CHECK(worstDifference(gpu.picture(scene, shot, settings), sharp) > 5 * eroded);
}

TEST_CASE("Under TAA a still picture does not vibrate") {
    Gpu gpu;
    const Scene scene = cardScene();
    const auto vibration = [&](bool steady) {
        Settings settings = withTaa();
        settings.dof.focusDistance = 0.28f;
        settings.dof.steady = steady;
        Pipeline pipeline(gpu.device(), scene);
        FrameInput input = stage(pipeline, frontShot({32, 32}));
        input.outputs = {"color"};
        for (int frame = 0; frame < 60; ++frame) pipeline.render(input, settings);
        const FloatImage first = pipeline.read("color");
        pipeline.render(input, settings);
        return rmsDifference(first, pipeline.read("color"));
    };
    const float steady = vibration(true);
    CHECK(steady < 0.002);
    CHECK(vibration(false) > 2 * steady);
}

TEST_CASE("Auto-focus finds a point or a node, and eases in dioptres") {
    Gpu gpu;
    Scene scene = cardScene();
    addMesh(scene, panel({-2, 0, 0}, {1, 9}), glowing(glm::vec3(1)));
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot({32, 32}));
    input.outputs = {"focus", "color"};
    Settings settings = lens();
    AutoFocusSettings& focusing = settings.dof.autoFocus;
    const auto nextFocus = [&] {
        pipeline.render(input, settings);
        return pipeline.read("focus").at(0, 0);
    };
    focusing = {.onPoint = true, .x = 0.05f};
    CHECK(nextFocus() == Approx(4));
    focusing.x = 1;  // The sky.
    CHECK(nextFocus() == Approx(4));
    focusing.node = "card";
    input.elapsed = focusing.seconds;
    CHECK(1 / nextFocus() == Approx(4 - 3.75 * std::exp(-1)));
    nextFocus();
    CHECK_FALSE(pipeline.converged());
    focusing.node = "cart";
    CHECK_THROWS_WITH(nextFocus(), ContainsSubstring("no node 'cart'"));
}

TEST_CASE("A reference follows auto-focus") {
    Gpu gpu;
    Shot shot = frontShot({32, 32});
    shot.reference = 8;
    Settings settings = lens();
    const FloatImage manual = gpu.picture(cardScene(), shot, settings);
    settings.dof.focusDistance = 3;
    settings.dof.autoFocus.onPoint = true;
    CHECK(worstDifference(gpu.picture(cardScene(), shot, settings), manual) < 1e-3);
}
