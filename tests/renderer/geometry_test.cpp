#include <glm/gtc/matrix_transform.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

constexpr glm::vec3 red(1, 0, 0);
constexpr glm::vec3 green(0, 1, 0);

/// Gives every vertex the same `count` joints at equal weights, and returns a node above those joints.
uint32_t addSkin(Scene& scene, uint32_t node, uint32_t count) {
    const auto root = uint32_t(scene.nodes.size());
    scene.nodes.emplace_back();
    scene.nodes[node].skin = uint32_t(scene.skins.size());
    Skin& skin = scene.skins.emplace_back();
    for (uint32_t i = 0; i < count; ++i) {
        skin.joints.push_back(uint32_t(scene.nodes.size()));
        skin.jointFromMesh.push_back(glm::translate(glm::mat4(1), {-float(i), 0, 0}));
        scene.nodes.push_back({.parent = root, .transform = {{i, 0, 0}}});
    }
    Primitive& primitive = scene.meshes[*scene.nodes[node].mesh].primitives[0];
    primitive.jointsPerVertex = count;
    for (size_t i = 0; i < primitive.positions.size() * count; ++i)
        primitive.jointWeights.push_back({uint32_t(i % count), 1.0f / float(count)});
    return root;
}

Scene litBall(const Primitive& ball) {
    Scene scene;
    addMesh(scene, ball, {.metallic = 0, .roughness = 0.6f});
    addLight(scene, {.type = LightType::Directional}, {0, 0, 0}, {-1, -2, -2});
    return scene;
}

}  // namespace

TEST_CASE("Depth, ids, normals and albedo describe the surface at each pixel's centre") {
    const bool taa = GENERATE(false, true);
    Gpu gpu;
    Scene scene;
    scene.nodes.emplace_back();
    addMesh(scene, shapes::quad({0, -9, 0}, {9, 0, -9}, {0, 18, 0}), matte({0.25f, 0.5f, 0.75f}));
    const Shot shot = frontShot();
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, shot, taa ? bareWithTaa() : bare(), {"color", "depth", "id", "normal", "albedo"});

    const float slope = frontPoint(shot.size, 36, 5).x / 4;
    CHECK(pipeline.read("depth").at(36, 5) == Approx(4 / (1 - slope)).epsilon(1e-3));
    CHECK(pipeline.read("id").at(36, 5, 0) == 2);
    CHECK(pipeline.read("id").at(36, 5, 1) == 1);
    CHECK(glm::distance(rgbAt(pipeline.read("normal"), 36, 5), glm::normalize(glm::vec3(1, 0, 1))) < 0.002f);
    CHECK(rgbAt(pipeline.read("albedo"), 36, 5) == glm::vec3(0.25f, 0.5f, 0.75f));
    for (const char* name : {"depth", "id", "normal", "albedo"}) CHECK(pipeline.read(name).at(5, 5) == 0);
}

TEST_CASE("The top row comes first, and a camera clips at its planes") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 1, 1}, {9, 1}), glowing(red));
    addMesh(scene, panel({0, 0, 3.5f}, {9, 9}), glowing(green));
    addMesh(scene, panel({0, 0, -2}, {9, 9}), glowing(green));
    addCamera(scene, {0, 0, 4});
    const Projection projection = GENERATE(Projection::Perspective, Projection::Orthographic);
    scene.cameras[0] = {.node = scene.cameras[0].node, .projection = projection, .near = 1, .far = 5};
    const FloatImage depth = gpu.picture(scene, {.size = {2, 2}, .environment = "none"}, bare(), "depth");
    CHECK(depth.at(0, 0) == Approx(3));
    CHECK(depth.at(0, 1) == 0);
}

TEST_CASE("Instances that the GPU culls look like one mesh that holds them all") {
    Gpu gpu;
    const Primitive box = shapes::box(glm::vec3(-0.12f), glm::vec3(0.12f));
    Scene instanced = litBall(box);
    Primitive all = shapes::placed(box, {0, 0, 100});
    for (int i = 0; i < 700; ++i) {
        const glm::vec3 place(i % 20 - 9.6f, i / 20 % 7 - 3.1f, i / 140 - 2);
        const glm::mat4 matrix = glm::scale(
            glm::rotate(glm::translate(glm::mat4(1), place * glm::vec3(0.6f, 0.9f, 2.3f)), float(i), {1, 2, 3}),
            {i % 3 == 0 ? -1 : 1, 2, 0.7f});
        instanced.nodes[0].instances.push_back(matrix);
        shapes::append(all, shapes::transformed(box, matrix));
    }
    const Settings settings = bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    const FloatImage expected = gpu.picture(litBall(all), frontShot({96, 64}), settings);
    CHECK(meanOf(expected) > 0.02f);
    CHECK(rmsDifference(gpu.picture(instanced, frontShot({96, 64}), settings), expected) < 0.003f);
}

TEST_CASE("The compute path shades every batch, with fewer of them than a tile has pixels or with more") {
    Gpu gpu;
    Scene scene;
    const int batches = GENERATE(9, 70);
    for (int i = 0; i < batches; ++i) {
        Material material = glowing(glm::vec3(1));
        // Images of different widths never share a batch.
        material.texture(TextureSlot::Emissive) = addTexture(scene, std::vector(i + 1, glm::u8vec4(255 - 2 * i)));
        addMesh(scene, panel({0.4f * float(i % 10) - 2, 0.4f * float(i % 7) - 1, 0}, {0.19f, 0.19f}), material);
    }
    const FloatImage expected = gpu.picture(scene, frontShot(), bare(ShadingPath::Forward));
    CHECK(meanOf(expected) > 0.002f * float(batches));
    CHECK(worstDifference(gpu.picture(scene, frontShot(), bare(ShadingPath::Compute)), expected) < 0.002f);
}

TEST_CASE("A mesh that is culled in stretches looks, moves and casts as it does whole") {
    Gpu gpu;
    // A bumpy floor, most of which is out of sight, far from its own origin. A morph target keeps it in one piece.
    Primitive floor;
    for (int i = 0; i < 24 * 24; ++i) {
        const glm::vec3 place(500 + i % 24 - 12, i / 24 - 12, 0.3f * float(i % 5));
        shapes::append(floor, shapes::box(place - 0.4f, place + 0.4f));
    }
    const auto sceneOf = [](const Primitive& shape) {
        Scene scene;
        const uint32_t node = addMesh(scene, shape, matte(glm::vec3(0.8f)));
        scene.nodes[node].transform = {.translation = {0, -250, -1},
                                       .rotation = glm::angleAxis(glm::half_pi<double>(), glm::dvec3(0, 0, 1)),
                                       .scale = {0.5, -0.7, 1}};
        scene.nodes[node].morphWeights.resize(shape.morphTargets.size());
        slide(scene, node, {1, 0, 0});
        addLight(scene, {.type = LightType::Directional}, {}, {1, 0.5, -1});
        return scene;
    };
    const Scene stretches = sceneOf(floor);
    floor.morphTargets.push_back({.positions = std::vector(floor.positions.size(), glm::vec3(0))});
    const Scene whole = sceneOf(floor);

    Settings settings = bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    settings.shadows.enabled = true;
    settings.shadows.resolution = 256;
    settings.shading.rasteriser = GENERATE(Rasteriser::Hardware, Rasteriser::Compute);
    Shot shot = frontShot({96, 64});
    shot.time = 1;
    shot.play = true;
    for (const char* output : {"color", "velocity"}) {
        const FloatImage expected = gpu.picture(whole, shot, settings, output);
        CHECK(meanOf(expected) > 0.02f);
        CHECK(rmsDifference(gpu.picture(stretches, shot, settings, output), expected) < 0.002f);
    }
}

TEST_CASE("Skins and morph targets give the picture of the mesh that they describe") {
    Gpu gpu;
    const Primitive ball = shapes::sphere({0, 0, 0}, 1, 16);
    const Transform bend{{0.5, 0.2, 0}, glm::angleAxis(0.7, glm::dvec3(0, 0, 1)), {1.5, 0.7, 1}};
    const glm::mat4 matrix = glm::translate(glm::dmat4(1), bend.translation) * glm::mat4_cast(bend.rotation) *
                             glm::scale(glm::dmat4(1), bend.scale);
    const Primitive bent = shapes::transformed(ball, matrix);
    Scene scene = litBall(ball);
    Scene expected = litBall(bent);
    scene.materials = expected.materials = {{.roughness = 0.6f, .anisotropy = 0.8f}};  // Which shows the tangents.
    SECTION("a skin of eleven joints a vertex, which overrides its node's place") {
        scene.nodes[addSkin(scene, 0, 11)].transform = bend;
        scene.nodes[0].transform.translation = {50, 0, 0};
    }
    SECTION("forty targets, which bring it in from outside the view") {
        const Primitive& away = scene.meshes[0].primitives[0] = shapes::placed(ball, {9, 0, 0});
        MorphTarget target;
        for (size_t i = 0; i < ball.positions.size(); ++i) {
            target.positions.push_back(bent.positions[i] - away.positions[i]);
            target.normals.push_back(bent.normals[i] - away.normals[i]);
            target.tangents.emplace_back(bent.tangents[i] - away.tangents[i]);
        }
        scene.meshes[0].primitives[0].morphTargets.assign(40, target);
        for (int i = 0; i < 40; ++i) scene.nodes[0].morphWeights.push_back(i % 2 == 0 ? 0 : 0.05f);
    }
    CHECK(rmsDifference(gpu.picture(scene, frontShot(), bare()), gpu.picture(expected, frontShot(), bare())) < 0.001f);
}

TEST_CASE("Velocity is the motion on screen, whatever causes it") {
    const int frames = GENERATE(1, 6);
    const glm::vec3 velocity(1.5f, -0.75f, 0);
    Gpu gpu;
    Scene scene;
    const uint32_t wall = addMesh(scene, panel({0, 0, 0}, {20, 20}), glowing(red));
    const uint32_t camera = addCamera(scene, {0, 0, 4});
    SECTION("the camera") {
        slide(scene, camera, -velocity);
    }
    SECTION("a node") {
        slide(scene, wall, velocity);
    }
    SECTION("the node of an instance") {
        scene.nodes[wall].instances = {glm::rotate(glm::mat4(1), 1.0f, {0, 0, 1})};
        slide(scene, wall, velocity);
    }
    SECTION("a blended node") {
        scene.materials[0].alphaMode = AlphaMode::Blend;
        slide(scene, wall, velocity);
    }
    SECTION("a skin") {
        slide(scene, addSkin(scene, wall, 2), velocity);
    }
    SECTION("a morph target") {
        scene.meshes[0].primitives[0].morphTargets = {{.positions = std::vector(4, 2.0f * velocity)}};
        scene.nodes[wall].morphWeights = {0};
        animate(scene, NodeTarget{wall, NodeProperty::MorphWeights}, {0}, {1});
    }
    Shot shot{.size = {24, 16}, .environment = "none", .time = 1, .frames = frames, .play = true, .fps = 10};
    FloatImage expected(24, 16, 2);
    for (size_t i = 0; i < expected.values.size(); ++i)
        expected.values[i] = (i % 2 == 0 ? velocity.x : -velocity.y) / 10 * 16 / 4;
    CHECK(worstDifference(gpu.picture(scene, shot, bareWithTaa(), "velocity"), expected) < 0.002f);
}

TEST_CASE("Velocity returns to zero when the scene stops, and at a cut") {
    Gpu gpu;
    Scene scene;
    slide(scene, addSkin(scene, addMesh(scene, panel({0, 0, 0}, {20, 20}), glowing(red)), 1), {1, 0, 0});
    Pipeline pipeline(gpu.device(), scene);
    FrameInput input = stage(pipeline, frontShot());
    input.outputs = {"velocity"};
    const auto speedAt = [&](double time, bool cut = false) {
        input.time = time;
        input.cut = cut;
        pipeline.render(input, bare());
        return meanOf(pipeline.read("velocity"));
    };
    CHECK(speedAt(0.5) == Approx(0).margin(1e-4));
    CHECK(speedAt(1) == Approx(4).epsilon(1e-3));
    CHECK(speedAt(1) == Approx(0).margin(1e-4));
    CHECK(speedAt(1.5, true) == Approx(0).margin(1e-4));
    CHECK(speedAt(1.25) == Approx(-2).epsilon(1e-3));
}

TEST_CASE("The sky moves when the camera turns, and not when it travels") {
    Gpu gpu;
    const Scene empty;
    Pipeline pipeline(gpu.device(), empty);
    FrameInput input = stage(pipeline, frontShot({33, 33}));
    input.outputs = {"velocity"};
    pipeline.render(input, bare());
    input.camera = lookAt({5, 0, 4}, {5 + 4 * std::tan(0.1), 0, 0}, 2 * std::atan(0.5));
    pipeline.render(input, bare());
    CHECK(pipeline.read("velocity").at(16, 16) == Approx(-33 * std::tan(0.1)).epsilon(1e-3));
}

TEST_CASE("A scene looks the same at any size and any distance from the origin") {
    const auto [scale, offset] = GENERATE(std::pair(1e-4, 0.0), std::pair(1e4, 0.0), std::pair(1.0, 6e6));
    const Settings settings = bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    Gpu gpu;
    const auto pictureAt = [&](double size, const glm::dvec3& place) {
        Scene scene;
        scene.nodes[addMesh(scene, shapes::sphere({0, 0, 0}, 1), {.metallic = 0, .roughness = 0.5f})].transform = {
            .translation = place, .scale = glm::dvec3(size)};
        addLight(scene, {.intensity = float(10 * size * size), .range = float(6 * size)},
                 place + glm::dvec3(2, 2, 2) * size);
        return gpu.picture(scene, {.size = {40, 40}, .environment = "none"}, settings);
    };
    const FloatImage expected = pictureAt(1, glm::dvec3(0));
    CHECK(meanOf(expected) > 0.02f);
    CHECK(rmsDifference(pictureAt(scale, glm::dvec3(offset)), expected) < 0.001f);
}

TEST_CASE("Back faces show only on double-sided materials, and a clip can mirror or hide a node") {
    const Settings settings = bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    Gpu gpu;
    Scene scene = litBall(panel({0, 0, 0}, {9, 9}));
    const auto brightness = [&](double time) {
        Shot shot = frontShot({4, 4});
        shot.time = time;
        return meanOf(gpu.picture(scene, shot, settings));
    };
    const float front = brightness(0);
    CHECK(front > 0.1f);
    SECTION("turned around") {
        scene.nodes[0].transform.rotation = glm::angleAxis(glm::pi<double>(), glm::dvec3(0, 1, 0));
        CHECK(brightness(0) == 0);
        scene.materials[0].doubleSided = true;
        CHECK(brightness(0) == Approx(front).epsilon(0.002));
    }
    SECTION("mirrored") {
        animate(scene, NodeTarget{0, NodeProperty::Scale}, {1, 1, 1}, {-1, 1, 1});
        CHECK(brightness(2) == Approx(front).epsilon(0.002));
    }
    SECTION("hidden") {
        animate(scene, NodeTarget{0, NodeProperty::Visible}, {1}, {0});
        CHECK(brightness(2) == 0);
    }
    SECTION("without normals") {
        scene.meshes[0].primitives[0].normals.clear();
        CHECK(brightness(0) == Approx(front).epsilon(0.002));
    }
}

TEST_CASE("Lines and points without normals show their vertex colours unlit") {
    const Settings settings = bare(GENERATE(ShadingPath::Forward, ShadingPath::Compute));
    Gpu gpu;
    const Shot shot = frontShot();
    Scene scene;
    addMesh(scene,
            {.topology = Topology::Lines,
             .indices = {0, 1},
             .positions = {frontPoint(shot.size, 4, 8), frontPoint(shot.size, 44, 8)},
             .colors = {{red, 1}, {green, 1}}},
            {});
    addMesh(scene,
            {.topology = Topology::Points,
             .indices = {0},
             .positions = {frontPoint(shot.size, 10, 20)},
             .colors = {{green, 1}}},
            {});
    const FloatImage picture = gpu.picture(scene, shot, settings);
    CHECK(glm::distance(rgbAt(picture, 14, 8), {0.75f, 0.25f, 0}) < 0.01f);
    CHECK(rgbAt(picture, 14, 10) == glm::vec3(0));
    CHECK(glm::distance(rgbAt(picture, 10, 20), green) < 0.01f);
}

TEST_CASE("Blended surfaces are drawn from back to front, and back faces before front ones") {
    Gpu gpu;
    Scene scene;
    Material glass{.alphaMode = AlphaMode::Blend, .doubleSided = true, .unlit = true, .baseColor = {1, 1, 1, 0.5f}};
    Primitive shell = shapes::tinted(panel({0, 0, 1}, {9, 9}), red);
    shapes::append(shell,
                   shapes::placed(shapes::tinted(panel({0, 0, 0}, {9, 9}), green), {0, 0, 0.5f}, glm::pi<float>()));
    addMesh(scene, shell, glass);
    glass.baseColor = {0, 0, 1, 0.5f};
    addMesh(scene, panel({0, 0, -1}, {9, 9}), glass);
    Shot shot = frontShot({2, 2});
    shot.background = glm::vec4(0);
    const FloatImage picture = gpu.picture(scene, shot, bare());
    CHECK(glm::distance(rgbAt(picture, 0, 0), {0.5f, 0.25f, 0.125f}) < 0.002f);
    CHECK(picture.at(0, 0, 3) == Approx(0.875).epsilon(0.002));
}

TEST_CASE("Faint glass leaves the velocity to what is behind it, and makes TAA responsive while it moves") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, -1}, {20, 20}), glowing(red));
    const Material glass{.alphaMode = AlphaMode::Blend, .unlit = true, .baseColor = {green, 0.25f}};
    slide(scene, addMesh(scene, panel({0, 0, 0}, {20, 20}), glass), {30, 0, 0});
    addMesh(scene, panel({0, 0, -2}, {20, 20}), glass);  // Hidden by the wall.
    Shot shot = frontShot();
    shot.time = 1;
    shot.frames = 2;
    shot.play = GENERATE(false, true);
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, shot, bareWithTaa(), {"color", "velocity", "responsive"});
    CHECK(meanOf(pipeline.read("color")) == Approx(0.75).epsilon(0.004));
    CHECK(meanOf(pipeline.read("velocity")) == Approx(0).margin(1e-4));
    CHECK(meanOf(pipeline.read("responsive")) == Approx(shot.play ? 0.25 : 0).margin(0.004));
}
