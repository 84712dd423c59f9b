// Projectors, zones and decals: the boxes of the light loop.
#include <glm/gtc/color_space.hpp>

#include "renderer/lights/zones.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/fixtures.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr int roomCount = 4;

glm::vec3 roomCentre(int room) {
    return {0, 0, -4.0f * float(room)};
}

/// A row of rooms of 4 m down -Z, with doors of 1 m on alternate sides. The first door leads outside.
Scene rowOfRooms() {
    Scene scene;
    const auto wall = [&](const glm::vec3& from, const glm::vec3& to) {
        addMesh(scene, shapes::box(from, to), matte(glm::vec3(0.8f)));
    };
    const float end = roomCentre(roomCount - 1).z - 2;
    for (const float side : {-1.0f, 1.0f}) {
        wall({side * 1.9f, -2.1f, 2.1f}, {side * 2.1f, 2.1f, end});
        wall({-2.1f, side * 1.9f, 2.1f}, {2.1f, side * 2.1f, end});
    }
    wall({-2, -2, end - 0.1f}, {2, 2, end + 0.1f});
    for (int room = 0; room < roomCount; ++room) {
        const float z = roomCentre(room).z + 2;
        const float door = room % 3 == 0 ? -1.2f : 1.2f;
        wall({-2, -2, z - 0.1f}, {door - 0.5f, 2, z + 0.1f});
        wall({door + 0.5f, -2, z - 0.1f}, {2, 2, z + 0.1f});
        wall({-2, 0.5f, z - 0.1f}, {2, 2, z + 0.1f});
        scene.zones.push_back({addBox(scene, roomCentre(room), glm::vec3(2))});
        scene.portals.push_back({addBox(scene, {door, -0.75, z}, {}).node, {0.5f, 1.25f}});
    }
    return scene;
}

/// Then the light loop's own test is all that keeps a light out.
Settings unculled() {
    Settings settings = bare();
    settings.lights.portalCulling = false;
    return settings;
}

}  // namespace

TEST_CASE("A projector lights its box evenly with its slide, and nothing else") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), matte(glm::vec3(1)));
    std::vector<glm::u8vec4> row(32, {255, 128, 0, 255});
    std::fill_n(row.begin(), 16, glm::u8vec4(0, 0, 255, 255));
    const uint32_t slide = addTexture(scene, row).image;
    addLight(
        scene,
        {.type = LightType::Projector, .intensity = glm::pi<float>(), .range = 3, .halfSize = {2, 1}, .image = slide},
        {0, 0, 2.5});
    const FloatImage picture = gpu.picture(scene, frontShot(), bare(path));
    CHECK(glm::distance(rgbAt(picture, 12, 12), {0, 0, 1}) < 0.01f);
    CHECK(glm::distance(rgbAt(picture, 36, 20), glm::convertSRGBToLinear(glm::vec3(1, 0.502f, 0))) < 0.01f);
    CHECK(rgbAt(picture, 5, 16) == glm::vec3(0));
    CHECK(rgbAt(picture, 20, 6) == glm::vec3(0));

    scene.lights[0].range = 2.4f;
    CHECK(meanOf(gpu.picture(scene, frontShot(), bare(path)), 2) == 0);
}

TEST_CASE("A spot's slide spans its cone, with its top along +Y") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), matte(glm::vec3(1)));
    addLight(scene, {.type = LightType::Spot, .innerConeAngle = 0.7f}, {0, 0, 2});
    const FloatImage plain = gpu.picture(scene, frontShot(), bare());
    ByteImage& slide = scene.images.emplace_back(1, 64);
    std::fill_n(slide.values.begin(), 4 * 16, 255);  // The top quarter.
    scene.lights[0].image = 0;
    const FloatImage picture = gpu.picture(scene, frontShot(), bare());
    CHECK_THAT(picture.at(24, 5), Catch::Matchers::WithinRel(plain.at(24, 5), 0.01f));
    CHECK(picture.at(24, 10) == 0);
    CHECK(picture.at(24, 26) == 0);
}

TEST_CASE("Portal culling changes no pixel") {
    const unsigned seed = GENERATE(1, 2);
    Gpu gpu;
    Dice dice(seed);
    Scene scene = rowOfRooms();
    for (int i = 0; i < 40; ++i) {
        const glm::vec3 place = roomCentre(i % (roomCount + 1) - 1) + dice.inCube(1.6f);
        addMesh(scene, shapes::sphere(place + 0.1f, 0.1f, 6), glowing(dice.inCube(0.5f) + 0.5f));
        addLight(scene, {.range = dice(1, 4)}, place);
    }
    const Settings culled = bare(seed == 1 ? ShadingPath::Forward : ShadingPath::Compute);
    Settings whole = culled;
    whole.lights.portalCulling = false;

    const Pose pose(scene, {});
    const WorldScale world(Box{glm::dvec3(-16), glm::dvec3(16)});
    const Zones zones(pose, world);
    Pipeline pipeline(gpu.device(), scene);
    int hiddenZones = 0;
    for (int i = 0; i < 25; ++i) {
        const glm::vec3 eye = roomCentre(i % (roomCount + 1) - 1) + dice.inCube(1.85f);
        const Viewpoint viewpoint = lookAt(eye, eye + dice.inCube(1) * glm::vec3(1, 0.3f, 2), dice(0.5f, 1.8f));
        const FrameInput input{.size = {64, 40}, .camera = viewpoint, .outputs = {"color"}};
        pipeline.render(input, whole);
        const FloatImage expected = pipeline.read("color");
        pipeline.render(input, culled);
        REQUIRE(worstDifference(pipeline.read("color"), expected) == 0);
        hiddenZones +=
            roomCount + 1 - std::popcount(zones.sightOf(makeView(viewpoint, viewpoint, {}, input.size, world)).visible);
    }
    CHECK(hiddenZones > 25 * 2);
}

TEST_CASE("A light reaches the next room only through an open portal within its range") {
    Gpu gpu;
    Scene scene = rowOfRooms();
    addLight(scene, {.range = 3.5f}, {1, 0, -1.5});
    const Shot shot{
        .size = {32, 32}, .eye = glm::dvec3(0, 0, -2.5), .target = glm::dvec3(0, -2, -4), .environment = "none"};
    const auto brightness = [&] { return meanOf(gpu.picture(scene, shot, unculled())); };
    CHECK(brightness() > 0.001f);
    SECTION("shut") {
        scene.nodes[scene.portals[1].node].visible = false;
        CHECK(brightness() == 0);
    }
    SECTION("out of reach") {
        scene.nodes[scene.lights[0].node].transform.translation = {-1.7, -1.5, -1.8};
        scene.lights[0].range = 2.3f;
        Shot nearWall = shot;
        nearWall.target = glm::dvec3(-1.7, -2, -2.8);
        CHECK(meanOf(gpu.picture(scene, nearWall, unculled())) == 0);
        scene.zones.clear();
        CHECK(meanOf(gpu.picture(scene, nearWall, unculled())) > 0.001f);
    }
}

TEST_CASE("Under a decal a surface looks as if it had the decal's material") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    Primitive wall = panel({0, 0, 0}, {5, 5});
    wall.tangents.assign(wall.positions.size(), {1, 0, 0, 1});
    addMesh(scene, wall, {.baseColor = {0.2f, 0.3f, 0.8f, 1}, .metallic = 0, .roughness = 0.9f});
    addLight(scene, {.intensity = 5}, {1, 1, 2});
    Material paint{.baseColor = {0.9f, 0.5f, 0.2f, 1}, .metallic = 0.7f, .roughness = 0.5f};
    paint.texture(TextureSlot::Normal) = addTexture(scene, {{170, 100, 240, 255}});
    paint.texture(TextureSlot::BaseColor) = addTexture(scene, {{200, 255, 100, 255}});
    const FloatImage plain = gpu.picture(scene, frontShot(), bare(path));
    Scene painted = scene;
    painted.materials[0] = paint;
    const FloatImage expected = gpu.picture(painted, frontShot(), bare(path));

    scene.materials.push_back(glowing({}));
    scene.materials.push_back(paint);
    scene.decals.push_back({addBox(scene, {0, 0, 0}, {1, 1, 1}), 1});
    scene.decals.push_back({addBox(scene, {0, 0, 0.1}, {2, 1, 1}), 2});
    const FloatImage picture = gpu.picture(scene, frontShot(), bare(path));
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const glm::vec3 point = glm::abs(frontPoint({48, 32}, x, y));
            const glm::vec3 wanted = rgbAt(point.x < 2 && point.y < 1 ? expected : plain, x, y);
            REQUIRE(glm::distance(rgbAt(picture, x, y), wanted) < 0.02f * glm::length(wanted));
        }
    }

    scene.decals = {{scene.decals[1].box, 2, 0, 0, 0}};
    CHECK(worstDifference(gpu.picture(scene, frontShot(), bare(path)), plain) < 1e-3f);
}

TEST_CASE("With boxes among thousands of lights, clusters still give the picture of the brute-force loop") {
    Gpu gpu;
    Dice dice(5);
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), {.metallic = 0.5f, .roughness = 0.5f});
    for (int i = 0; i < 1500; ++i) {
        const Light light{
            .type = LightType(1 + i % 3), .intensity = 0.05f, .range = dice(0.2f, 0.8f), .halfSize = glm::vec2(0.1f)};
        addLight(scene, light, dice.inCube(3) * glm::vec3(1, 1, 0.1f) + glm::vec3(0, 0, 0.35f),
                 dice.inCube(1) - glm::vec3(0, 0, 1));
    }
    for (uint32_t i = 0; i < 10; ++i) {
        scene.materials.push_back(matte(dice.inCube(0.5f) + 0.5f));
        scene.decals.push_back({addBox(scene, dice.inCube(2) * glm::vec3(1, 1, 0), dice.inCube(0.3f) + 0.4f), i + 1});
    }
    scene.zones.push_back({addBox(scene, {1, 0, 2}, {1, 1, 3})});
    Settings settings = unculled();
    const FloatImage clustered = gpu.picture(scene, frontShot({144, 24}), settings);
    settings.lights.assignment = LightAssignment::All;
    CHECK(worstDifference(clustered, gpu.picture(scene, frontShot({144, 24}), settings)) == 0);
    CHECK(meanOf(clustered) > 0.005f);
}

TEST_CASE("Each debug view shows something of its own") {
    Gpu gpu;
    Scene scene = rowOfRooms();
    addLight(scene, {.type = LightType::Directional}, {}, {0, -1, -2});
    addLight(scene, {.range = 3}, {0, 0, 0});
    const Shot shot{.size = {32, 32}, .eye = glm::dvec3(-1.2, -0.5, 3.5), .target = glm::dvec3(0, -1, -4)};
    Settings settings = withShadows();
    std::vector<FloatImage> pictures;
    for (int view = 0; view <= int(DebugView::Exits); ++view) {
        settings.debugView = DebugView(view);
        const FloatImage picture = gpu.picture(scene, shot, settings, "display");
        for (const FloatImage& other : pictures) CHECK(rmsDifference(picture, other) > 0.01f);
        pictures.push_back(picture);
    }
}

TEST_CASE("A zone inside another keeps its light to itself, and a door in a thick wall lets no sun in") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {5, 5}), matte(glm::vec3(1)));
    scene.zones.push_back({addBox(scene, {0, 0, 2}, {4, 4, 3})});
    SECTION("nested") {
        scene.zones.push_back({addBox(scene, {3.5, 0, 1}, glm::vec3(0.4f))});
        addLight(scene, {}, {3.5, 0, 1});
    }
    SECTION("thick wall") {
        scene.zones.push_back({addBox(scene, {0, 0, 7.4}, {4, 4, 2})});
        scene.portals.push_back({addBox(scene, {0, 0, 5.2}, {}).node});
        addLight(scene, {.type = LightType::Directional}, {});
    }
    CHECK(meanOf(gpu.picture(scene, frontShot(), unculled())) == 0);
}
