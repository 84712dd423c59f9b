#include <glm/glm.hpp>
#include <glm/gtx/component_wise.hpp>

#include "renderer/shadows/tiles.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/fixtures.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

const std::vector<Light> everyKindOfLight{{.type = LightType::Directional},
                                          {.type = LightType::Point, .intensity = 60},
                                          {.type = LightType::Spot, .intensity = 60, .outerConeAngle = 0.6f},
                                          {.type = LightType::Spot, .intensity = 60, .outerConeAngle = 1.5f},
                                          {.type = LightType::Projector, .halfSize = {4, 3}}};

const glm::dvec3 lamp(0.3, 0.2, 9);

/// A wall at z = 0, under a light that stands behind the front camera.
Scene litWall(const Light& light, float scale = 1) {
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, glm::vec2(5 * scale)), matte(glm::vec3(1)));
    addLight(scene, light, lamp * double(scale));
    return scene;
}

/// The share of the light that reaches each pixel.
FloatImage litShare(Gpu& gpu, const Scene& scene, const Shot& shot, const Settings& settings) {
    FloatImage share = gpu.picture(scene, shot, settings);
    const FloatImage unshadowed = gpu.picture(scene, shot, bare());
    for (size_t i = 0; i < share.values.size(); ++i)
        share.values[i] = unshadowed.values[i] > 0 ? share.values[i] / unshadowed.values[i] : 1;
    return share;
}

Material halfCutAway(Scene& scene) {
    Material material = matte(glm::vec3(1));
    material.alphaMode = AlphaMode::Mask;
    material.texture(TextureSlot::BaseColor) = addTexture(scene, {glm::u8vec4(255), glm::u8vec4(0)});
    return material;
}

}  // namespace

TEST_CASE("A shadow falls where its caster hides the light, for every kind of light and at any scale") {
    Light light = GENERATE(from_range(everyKindOfLight));
    const float scale = GENERATE(0.001f, 1000.0f);
    const ShadingPath path = scale < 1 ? ShadingPath::Forward : ShadingPath::Compute;
    CAPTURE(light.type, light.outerConeAngle, scale);
    Gpu gpu;
    light.halfSize *= scale;
    Scene scene = litWall(light, scale);
    addMesh(scene, panel(glm::vec3(0.4f, 0, 5) * scale, glm::vec2(0.6f, 0.4f) * scale), matte(glm::vec3(1)));
    Shot shot = frontShot();
    *shot.eye *= scale;
    const FloatImage share = litShare(gpu, scene, shot, withShadows(bare(path)));

    const bool parallel = light.type == LightType::Directional || light.type == LightType::Projector;
    std::array<int, 2> checked{};
    for (int y = 0; y < share.height; ++y) {
        for (int x = 0; x < share.width; ++x) {
            const glm::vec2 point = frontPoint(shot.size, x, y);
            const glm::vec2 crossing = parallel ? point : glm::mix(point, glm::vec2(lamp), 5.0f / 9);
            const float outside = glm::compMax(glm::abs(crossing - glm::vec2(0.4f, 0)) - glm::vec2(0.6f, 0.4f));
            if (std::abs(outside) < 0.1f) continue;
            ++checked[size_t(outside > 0)];
            REQUIRE(std::abs(share.at(x, y) - float(outside > 0)) < 0.01f);
        }
    }
    CHECK(std::ranges::min(checked) > 20);
}

TEST_CASE("The forward path's mask gives each of several suns the shadow that the compute path filters in place") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), matte(glm::vec3(1)));
    addMesh(scene, shapes::sphere({0, 0, 1}, 0.6f), matte(glm::vec3(1)));
    for (int i = 0; i < 3; ++i) {
        Light sun{.type = LightType::Directional, .color = glm::mat3(1)[i]};
        addLight(scene, sun, {}, {std::cos(2 * i), std::sin(2 * i), -1});
    }
    const FloatImage expected = gpu.picture(scene, frontShot(), withShadows(bare(ShadingPath::Compute)));
    CHECK(rmsDifference(gpu.picture(scene, frontShot(), bare()), expected) > 0.03f);
    CHECK(rmsDifference(gpu.picture(scene, frontShot(), withShadows(bare(ShadingPath::Forward))), expected) < 0.002f);
}

TEST_CASE("A plane does not shadow itself, however low the light and however wide the filter") {
    const Light light = GENERATE(everyKindOfLight[0], everyKindOfLight[1]);
    const float radius = GENERATE(0.0f, 15.0f);
    Gpu gpu;
    Settings settings = withShadows();
    settings.shadows.filterRadius = radius;
    for (const double height : {3.0, 0.5}) {
        Scene scene;
        addMesh(scene, panel({0, 0, 0}, {5, 5}), matte(glm::vec3(1)));
        addLight(scene, light, {1, 2, height}, {-1, -4, -height});
        CHECK(std::ranges::min(litShare(gpu, scene, frontShot(), settings).values) > 0.99f);
    }
}

TEST_CASE("Masked, blended, morphed and skinned meshes cast what they cover") {
    Gpu gpu;
    Scene scene = litWall(everyKindOfLight[0]);
    Primitive sheet = panel({0, 0, 5}, {1.5f, 4});
    const auto shadowed = [&] { return 1 - meanOf(litShare(gpu, scene, frontShot(), withShadows())); };
    const auto near = [](float share) { return Catch::Matchers::WithinAbs(share, 0.02); };
    SECTION("masked") {
        addMesh(scene, sheet, halfCutAway(scene));
        CHECK_THAT(shadowed(), near(0.25));
    }
    SECTION("blended") {
        addMesh(scene, sheet, {.alphaMode = AlphaMode::Blend, .baseColor = {1, 1, 1, 0.3f}});
        CHECK_THAT(shadowed(), near(0.15));
    }
    SECTION("morphed into view") {
        sheet = shapes::placed(sheet, {40, 0, 0});
        sheet.morphTargets = {{.positions = std::vector(sheet.positions.size(), glm::vec3(-80, 0, 0))}};
        scene.nodes[addMesh(scene, sheet, {})].morphWeights = {0.5f};
        CHECK_THAT(shadowed(), near(0.5));
    }
    SECTION("skinned into view") {
        sheet = shapes::placed(sheet, {40, 0, 0});
        sheet.jointsPerVertex = 1;
        sheet.jointWeights.assign(sheet.positions.size(), {0, 1});
        scene.skins.push_back({{addBox(scene, {-40, 0, 0}, {}).node}, {glm::mat4(1)}});
        scene.nodes[addMesh(scene, sheet, {})].skin = 0;
        CHECK_THAT(shadowed(), near(0.5));
    }
}

TEST_CASE("A bulb or a glowing lantern lets its light out, and a dark box or an open shade does not") {
    Gpu gpu;
    Scene scene = litWall(everyKindOfLight[1]);
    addMesh(scene, shapes::sphere(lamp, 0.8f), glowing(glm::vec3(5)));
    const auto lit = [&] { return meanOf(litShare(gpu, scene, frontShot(), withShadows())); };
    CHECK(lit() > 0.99f);
    scene.materials.back().baseColor = glm::vec4(1);
    scene.materials.back().texture(TextureSlot::Emissive) = addTexture(scene, {glm::u8vec4(255)});
    CHECK(lit() > 0.99f);
    scene.materials.back() = matte(glm::vec3(1));
    CHECK(lit() < 0.01f);
    scene.meshes.back().primitives[0].positions = shapes::sphere(lamp, 0.1f).positions;
    CHECK(lit() > 0.99f);
    scene.meshes.back().primitives[0] =
        shapes::tube({lamp - glm::dvec3(0, 0.1, 0), lamp + glm::dvec3(0, 0.1, 0)}, 0.1f, 8);
    CHECK(lit() < 0.01f);
}

TEST_CASE("Cached shadows equal fresh ones after things have moved") {
    const unsigned seed = GENERATE(1, 2, 3);
    Gpu gpu;
    Dice dice(seed);
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {8, 8}), matte(glm::vec3(1)));
    for (int i = 0; i < 6; ++i) {
        const glm::vec3 place = dice.inCube(2) * glm::vec3(1.5f, 1, 0);
        const uint32_t light = addLight(scene, {.type = i % 2 == 0 ? LightType::Point : LightType::Spot, .range = 2.5f},
                                        place + glm::vec3(0, 0, 1.5f));
        const uint32_t caster =
            addMesh(scene, shapes::sphere(place + glm::vec3(0.2f, 0, 0.7f), 0.2f, 8), matte(glm::vec3(1)));
        if (i < 2) slide(scene, light, dice.inCube(0.3f));
        if (i == 2 || i == 3) slide(scene, caster, dice.inCube(0.5f));
        if (i == 4) animate(scene, NodeTarget{caster, NodeProperty::Scale}, {1, 1, 1}, {0, 0, 0});
    }
    Settings settings = withShadows();
    settings.shadows.updates = seed == 1 ? 1024 : 2;
    settings.shadows.atlasPages = 12;
    Shot shot = frontShot({160, 120});
    shot.time = 1.2;
    const FloatImage fresh = gpu.picture(scene, shot, settings);
    REQUIRE(worstDifference(fresh, gpu.picture(scene, shot, bare())) > 0.01f);

    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, shot);
    input.outputs = {"color"};
    input.cut = false;
    for (int before = 5; before >= 0; --before) {
        input.time = shot.time - 0.2 * before;
        pipeline.render(input, settings);
    }
    // A tight budget has fallen behind, and catches up as soon as the scene rests.
    CHECK((worstDifference(pipeline.read("color"), fresh) < 1e-4f) == (seed == 1));
    pipeline.render(input, settings);
    CHECK(worstDifference(pipeline.read("color"), fresh) < 1e-4f);
}

TEST_CASE("A light's maps are drawn again only if something moves near it") {
    const float distance = GENERATE(1.0f, 6.0f);
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {8, 8}), matte(glm::vec3(1)));
    addLight(scene, {.range = 2}, {0, 0, 1});
    slide(scene, addMesh(scene, shapes::sphere({distance, 0, 0.5f}, 0.2f, 8), {}), {0, 0.1f, 0});
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot());
    pipeline.render(input, withShadows());
    CHECK(ranPass(pipeline, "local shadows"));
    input.cut = false;
    input.time = 0.1;
    pipeline.render(input, withShadows());
    CHECK(ranPass(pipeline, "local shadows") == (distance < 2));
}

TEST_CASE("When two lights want one place in the atlas, the lesser shadow fades out before the other fades in") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {8, 8}), matte(glm::vec3(1)));
    addMesh(scene, panel({0, 0, 5}, {8, 8}), matte(glm::vec3(1)));
    addLight(scene, {.color = {1, 0, 0}}, {0, 0, 6});
    slide(scene, addLight(scene, {.color = {0, 1, 0}}, {0, 0, 15.5}), {0, 0, -10});
    Settings settings = withShadows();
    settings.shadows.localLights = 1;
    scene.lights[1].intensity = 12;

    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot({8, 8}));
    input.outputs = {"color"};
    std::vector<float> red;
    for (int frame = 0; frame < 100; ++frame) {
        input.time = frame * 0.02;
        pipeline.render(input, settings);
        input.cut = false;
        red.push_back(meanOf(pipeline.read("color")));
    }
    CHECK(red.front() == 0);
    REQUIRE(red.back() > 0);
    for (size_t i = 1; i < red.size(); ++i) REQUIRE(std::abs(red[i] - red[i - 1]) < 0.1f * red.back());
    CHECK(meanOf(pipeline.read("color"), 1) == 0);
}

TEST_CASE("A sun's shadow stays where it is under a moving camera") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {60, 60}), matte(glm::vec3(1)));
    addMesh(scene, shapes::sphere({1, 0.5f, 5}, 1, 7), {});
    addLight(scene, everyKindOfLight[0], {}, {-0.2, -0.1, -1});
    Settings settings = withShadows();
    settings.shadows.noise = ShadowNoise::None;
    settings.shadows.resolution = 256;

    const Shot shot = frontShot({96, 64});
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, shot);
    input.outputs = {"color"};
    pipeline.render(input, settings);
    const FloatImage first = pipeline.read("color");
    constexpr int shift = 3;
    input.cut = false;
    std::get<Viewpoint>(input.camera).worldFromView[3].x += shift * 4.0 / shot.size.y;
    pipeline.render(input, settings);
    const FloatImage second = pipeline.read("color");

    int penumbra = 0;
    for (int y = 0; y < first.height; ++y) {
        for (int x = shift; x < first.width; ++x) {
            penumbra += int(first.at(x, y) > 0.01f && first.at(x, y) < 0.29f);
            REQUIRE(std::abs(first.at(x, y) - second.at(x - shift, y)) < 0.004f);
        }
    }
    CHECK(penumbra > 30);
}

TEST_CASE("Blue noise leaves less in a blurred penumbra than white noise, and turning the taps less than not") {
    Gpu gpu;
    Scene scene = litWall(everyKindOfLight[4]);
    addMesh(scene, shapes::sphere({0, 0, 6}, 1), {});
    Settings settings = withShadows();
    settings.shadows.filterRadius = 15;
    settings.shadows.resolution = 256;
    Shot shot = frontShot({96, 96});
    shot.reference = 64;
    const FloatImage truth = gpu.picture(scene, shot, settings);
    shot.reference.reset();

    const auto blurredError = [&](ShadowNoise noise) {
        settings.shadows.noise = noise;
        const FloatImage picture = gpu.picture(scene, shot, settings);
        float squares = 0;
        for (int block = 0; block < 24 * 24; ++block) {
            float error = 0;
            for (int i = 0; i < 16; ++i) {
                const glm::ivec2 at(block % 24 * 4 + i % 4, block / 24 * 4 + i / 4);
                error += picture.at(at.x, at.y) - truth.at(at.x, at.y);
            }
            squares += error * error;
        }
        return squares;
    };
    const float white = blurredError(ShadowNoise::White);
    CHECK(blurredError(ShadowNoise::Blue) < 0.8f * white);
    CHECK(white < blurredError(ShadowNoise::None));
}

TEST_CASE("Tiles of the atlas never overlap, and join up again when they are given back") {
    Dice dice(GENERATE(1, 2));
    TileAllocator allocator({{{0, 0}, 64}, {{64, 0}, 64}});
    std::vector<std::vector<AtlasTile>> held(12);
    for (int step = 0; step < 300; ++step) {
        auto& tiles = held[size_t(dice(0, 12))];
        allocator.release(tiles);
        tiles = allocator.take(4 << int(dice(0, 4)), dice(0, 1) < 0.5f ? 1 : 6);
        std::vector<int> uses(size_t(32) * 16);
        for (const auto& owned : held) {
            for (const auto& [corner, side] : owned) {
                for (int i = 0; i < side * side / 16; ++i)
                    ++uses.at((corner.y / 4 + i / (side / 4)) * 32 + corner.x / 4 + i % (side / 4));
            }
        }
        REQUIRE(std::ranges::max(uses) <= 1);
    }
    for (const auto& tiles : held) allocator.release(tiles);
    CHECK(allocator.take(64, 3).empty());
    CHECK(allocator.take(64, 2).size() == 2);
}

TEST_CASE("A lamp that comes on has its shadow at once") {
    Gpu gpu;
    Scene scene = litWall(everyKindOfLight[1]);
    addMesh(scene, panel({0, 0, 5}, {9, 9}), {});
    animate(scene, NodeTarget{scene.lights[0].node, NodeProperty::Visible}, {0}, {1});
    scene.clips[0].curves[0].times = {0, 1};
    scene.clips[0].curves[0].interpolation = Interpolation::Step;
    Shot shot = frontShot();
    shot.time = 1.01;
    shot.play = true;
    shot.frames = 4;
    CHECK(meanOf(gpu.picture(scene, shot, bare())) > 0.1f);
    CHECK(meanOf(gpu.picture(scene, shot, withShadows())) == 0);
}

TEST_CASE("On a huge floor, a sun's shadows stay fine in a mirror, and under either rasteriser") {
    const Rasteriser rasteriser = GENERATE(Rasteriser::Hardware, Rasteriser::Compute);
    Gpu gpu;
    const auto picture = [&](float floor) {
        Scene scene;
        addMesh(scene, shapes::quad({-floor, -1, floor}, {2 * floor, 0, 0}, {0, 0, -2 * floor}), matte(glm::vec3(1)));
        addMesh(scene, panel({0, 1, 0}, {4, 2}), {.model = MaterialModel::Mirror});
        addMesh(scene, shapes::sphere({1.5f, 0, 6}, 0.9f, 64), matte(glm::vec3(1)));
        addLight(scene, {.type = LightType::Directional}, {}, {-1, -1, 0.1});
        Settings settings = withShadows();
        settings.shading.rasteriser = rasteriser;
        settings.shadows.resolution = 1024;
        FloatImage image = gpu.picture(scene, frontShot({96, 64}), settings);
        std::fill_n(image.values.begin(), 36 * 96 * 4, 0);  // Down to the horizon.
        return image;
    };
    CHECK(rmsDifference(picture(1000), picture(30)) < 0.005f);
}
