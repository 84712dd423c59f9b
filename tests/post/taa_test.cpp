#include "post/taa.hpp"

#include <algorithm>

#include "renderer/gl/read_back.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr glm::ivec2 taaSize(64, 48);  // 12 pixels a metre at z = 0.

/// Slanted bars of the given width in metres, behind z = 0.
Scene bars(float width, float spacing, const glm::vec3& radiance = glm::vec3(1), float slant = 1.3f) {
    Primitive all = panel({0, 0, 50}, {1, 1});
    for (int i = 0; float(i) * spacing < 16; ++i) {
        shapes::append(all, shapes::quad({float(i) * spacing - 8, -3, -0.5f}, {width, 0, 0}, {slant, 6, 0}));
    }
    Scene scene;
    addMesh(scene, all, glowing(radiance));
    return scene;
}

/// Something moves out of sight, so that the view never counts as still.
void addUnrest(Scene& scene) {
    slide(scene, addMesh(scene, panel({0, 0, 50}, {1, 1}), {}), {1, 0, 0});
}

Shot playing(int frames = 24) {
    Shot shot = frontShot(taaSize);
    shot.time = 1;
    shot.frames = frames;
    shot.play = true;
    return shot;
}

FloatImage truthOf(Gpu& gpu, const Scene& scene, Shot shot) {
    shot.reference = 256;
    return gpu.picture(scene, shot, bare());
}

/// The error of a picture, as a share of that of one without anti-aliasing.
float errorShare(Gpu& gpu, const Scene& scene, const Shot& shot, const Settings& settings) {
    const FloatImage truth = truthOf(gpu, scene, shot);
    return rmsDifference(gpu.picture(scene, shot, settings), truth) /
           rmsDifference(gpu.picture(scene, shot, bare()), truth);
}

/// The largest change from one frame to the next in eight frames, after some to settle.
float flicker(Gpu& gpu, const Scene& scene, const Settings& settings, int settling) {
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot(taaSize));
    input.outputs = {"color"};
    FloatImage last;
    float worst = 0;
    for (int frame = 0; frame < settling + 8; ++frame) {
        input.time = frame / 100.0;
        pipeline.render(input, settings);
        if (frame >= settling) worst = std::max(worst, rmsDifference(pipeline.read("color"), last));
        last = pipeline.read("color");
    }
    return worst;
}

}  // namespace

TEST_CASE("A still view converges on the reference") {
    Gpu gpu;
    const Scene scene = bars(0.2f, 0.53f);
    Settings settings = bareWithTaa(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    settings.taa.checkerboard = GENERATE(false, true);
    Shot shot = frontShot(taaSize);
    CHECK(errorShare(gpu, scene, shot, settings) < 0.1f);
    shot.frames = 400;
    CHECK(errorShare(gpu, scene, shot, settings) < 0.025f);
}

TEST_CASE("A view that rests, moves and rests again converges on where it stopped") {
    Gpu gpu;
    const Scene scene = bars(0.2f, 0.53f);
    Shot shot = frontShot(taaSize);
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, shot);
    input.outputs = {"color"};
    const auto restAt = [&](double x, int frames) {
        input.camera = lookAt({x, 0, 4}, {x, 0, 0}, glm::radians(*shot.fovDegrees));
        for (int frame = 0; frame < frames; ++frame) pipeline.render(input, bareWithTaa());
    };
    restAt(0.3, 20);
    restAt(0, 32);
    const FloatImage truth = truthOf(gpu, scene, shot);
    CHECK(rmsDifference(pipeline.read("color"), truth) < 0.1f * rmsDifference(gpu.picture(scene, shot, bare()), truth));
}

TEST_CASE("A still view does not flicker") {
    Gpu gpu;
    Scene scene = bars(0.2f, 0.53f);
    CHECK(flicker(gpu, scene, bareWithTaa(), 64) < 0.005f);
    addUnrest(scene);
    CHECK(flicker(gpu, scene, bareWithTaa(), 32) < 0.025f);
}

TEST_CASE("Moving edges stay close to the reference") {
    Gpu gpu;
    Scene scene = bars(0.3f, 0.83f);
    const float speed = GENERATE(0.7f, 2.3f, 12.0f);
    CAPTURE(speed);
    slide(scene, 0, {speed, 0.4f, 0});
    Settings settings = bareWithTaa();
    CHECK(errorShare(gpu, scene, playing(), settings) < 0.45f);
    settings.taa.checkerboard = true;
    CHECK(errorShare(gpu, scene, playing(), settings) < 0.55f);
}

TEST_CASE("An uncovered background keeps no ghost, and each rejection helps by itself") {
    Gpu gpu;
    Scene scene = bars(0.1f, 0.21f, {0, 1, 0});
    slide(scene, addMesh(scene, panel({0, 0, 1}, {0.5f, 9}), glowing({1, 0, 0})), {11, 0, 0});
    const auto ghost = [&](bool neighbourhood, bool depth, bool velocity) {
        Settings settings = bareWithTaa();
        settings.taa.neighbourhoodRejection = neighbourhood;
        settings.taa.depthRejection = depth;
        settings.taa.velocityRejection = velocity;
        const FloatImage picture = gpu.picture(scene, playing(), settings);
        float red = 0;
        for (int i = 0; i < 21 * taaSize.y; ++i)
            red = std::max(red, picture.at(i % 21, i / 21));  // The panel starts at x = 24.
        return red;
    };
    CHECK(ghost(false, false, false) > 0.2f);
    CHECK(ghost(true, true, true) < 0.002f);
    CHECK(ghost(true, false, false) < 0.15f);
    CHECK(ghost(false, true, false) < 0.05f);
    CHECK(ghost(false, false, true) < 0.05f);
}

TEST_CASE("A light that goes out leaves nothing behind") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), matte(glm::vec3(1)));
    addLight(scene, {.type = LightType::Directional}, {0, 0, 0});
    addLight(scene, {.type = LightType::Directional, .color = {0, 1, 0}}, {0, 0, 0});
    animate(scene, FieldTarget<Light>{0, [](Light& light, auto value) { light.intensity = value[0] < 0.995f ? 1 : 0; }},
            {0}, {2});
    addUnrest(scene);
    CHECK(meanOf(gpu.picture(scene, playing(), bareWithTaa())) < 0.001f);
}

TEST_CASE("Lines thinner than a pixel keep their energy, however bright") {
    Gpu gpu;
    Scene scene = bars(0.025f, 0.61f, glm::vec3(GENERATE(1.0f, 500.0f)), 0.1f);
    addUnrest(scene);
    const float truth = meanOf(truthOf(gpu, scene, playing()));
    Settings settings = bareWithTaa();
    CHECK(meanOf(gpu.picture(scene, playing(40), settings)) == Approx(truth).epsilon(0.1));
    settings.taa.keepThinFeatures = false;
    CHECK(meanOf(gpu.picture(scene, playing(40), settings)) < 0.7f * truth);
}

TEST_CASE("A thin line that goes out is gone after one cycle of the jitter") {
    Gpu gpu;
    Scene scene = bars(0.025f, 0.61f, glm::vec3(1), 0.1f);
    addUnrest(scene);
    addMesh(scene, panel({0, 0, 50}, {1, 1}), glowing(glm::vec3(1)));  // Holds the pre-exposure, and so the history.
    const float lit = meanOf(gpu.picture(scene, playing(40), bareWithTaa()));
    const auto goOut = [](Material& material, auto time) {
        material.emissive = glm::vec3(time[0] < 1 - 10.5f / 60 ? 1 : 0);
    };
    animate(scene, FieldTarget<Material>{0, goOut}, {0}, {2});
    Shot shot = playing(40);
    shot.fps = 60;
    CHECK(meanOf(gpu.picture(scene, shot, bareWithTaa())) < 0.01f * lit);
}

TEST_CASE("A bright lamp does not ring black on its wall while the camera pans") {
    Gpu gpu;
    Scene scene = bars(0.06f, 1.1f, glm::vec3(1000));
    addMesh(scene, panel({0, 0, -0.51f}, {20, 20}), glowing(glm::vec3(1)));
    slide(scene, addCamera(scene, {0, 0, 4}), {2.3f, 0, 0});
    const Shot shot{.size = taaSize, .environment = "none", .time = 1, .frames = 24, .play = true};
    CHECK(std::ranges::min(gpu.picture(scene, shot, bareWithTaa()).values) > 0.5f);
}

TEST_CASE("Alpha is anti-aliased along with premultiplied colour") {
    Gpu gpu;
    Scene scene = bars(0.3f, 0.83f);
    if (GENERATE(false, true)) slide(scene, 0, {1, 0, 0});
    Shot shot = playing();
    shot.background = glm::vec4(0);
    const FloatImage picture = gpu.picture(scene, shot, bareWithTaa());
    int partial = 0;
    float worst = 0;
    for (size_t i = 0; i < picture.values.size(); i += 4) {
        partial += int(picture.values[i + 3] > 0.1f && picture.values[i + 3] < 0.9f);
        worst = std::max(worst, std::abs(picture.values[i] - picture.values[i + 3]));
    }
    CHECK(partial > 300);
    CHECK(worst < 0.01f);
}

TEST_CASE("A cut, a resize and a new environment each forget the history") {
    Gpu gpu;
    Scene scene = bars(0.2f, 0.53f);
    addUnrest(scene);
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot(taaSize));
    input.outputs = {"color"};
    const auto frameAt = [&](int index) {
        input.index = index;
        input.time = index / 100.0;
        pipeline.render(input, bareWithTaa());
        return pipeline.read("color");
    };
    const FloatImage first = frameAt(0);
    for (int index = 1; index < 8; ++index) frameAt(index);
    CHECK(worstDifference(frameAt(8), first) > 0.1f);
    SECTION("cut") {
        input.cut = true;
    }
    SECTION("resize") {
        input.size = taaSize + 1;
        frameAt(9);
        input.size = taaSize;
    }
    SECTION("environment") {
        pipeline.setEnvironment("none");
    }
    CHECK(worstDifference(frameAt(16), first) == 0);
}

TEST_CASE("NaN and infinity never enter history, and a responsive pixel keeps none") {
    const int stillFrames = GENERATE(0, 1);
    Gpu gpu;
    FrameGraph graph(gpu.device());
    const gl::Texture color({{4, 4}, GL_RGBA32F});
    const gl::Texture zero({{4, 4}, GL_RGBA32F});
    const gl::Texture responsive({{4, 4}, GL_R32F});
    zero.write(std::vector<float>(64).data(), GL_FLOAT);
    const auto resolve = [&](const std::vector<float>& values, float responsiveness, int still) {
        color.write(values.data(), GL_FLOAT);
        responsive.write(std::vector(16, responsiveness).data(), GL_FLOAT);
        graph.beginFrame(false);
        const TaaInputs inputs{graph.import(color), graph.import(zero), graph.import(zero), graph.import(responsive)};
        const TextureHandle result =
            temporalAntiAliasing(Frame(graph, {.size = {4, 4}}), inputs, {.neighbourhoodRejection = false}, {still});
        graph.execute(std::array<std::string, 1>{"taa"});
        return gl::readFloats(graph[result]);
    };
    std::vector values(64, 0.5f);
    const FloatImage grey = resolve(values, 0, 0);
    CHECK(meanOf(grey) == Approx(0.5).epsilon(0.002));
    values[20] = std::numeric_limits<float>::quiet_NaN();
    values[41] = std::numeric_limits<float>::infinity();
    CHECK(worstDifference(resolve(values, 0, stillFrames), grey) < 0.002f);

    CHECK(meanOf(resolve(std::vector(64, 1.0f), 0, 0)) < 0.8f);
    CHECK(meanOf(resolve(std::vector(64, 1.0f), 1, 0)) == Approx(1).epsilon(0.002));
}

TEST_CASE("A checkerboard shades half of the pixels, and the other half in the next frame") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), glowing(glm::vec3(1)));
    animate(scene,
            FieldTarget<Material>{0, [](Material& material, auto value) { material.emissive = {value[0], 1, 0}; }}, {0},
            {2});
    Settings settings = bareWithTaa(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    settings.taa.checkerboard = true;
    Shot shot = playing(2);
    shot.fps = 2;
    // What a frame skips still holds the frame before, in which red was half as bright.
    const FloatImage lit = gpu.picture(scene, shot, settings, "lit");
    int fresh = 0;
    int stale = 0;
    for (size_t i = 0; i < lit.values.size(); i += 4) {
        fresh += int(lit.values[i] == lit.values[i + 1]);
        stale += int(lit.values[i] == lit.values[i + 1] / 2);
    }
    CHECK(fresh == taaSize.x * taaSize.y / 2);
    CHECK(stale == taaSize.x * taaSize.y / 2);
}
