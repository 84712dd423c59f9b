#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

void addEmitter(Scene& scene, Emitter emitter, const glm::dvec3& position, const glm::vec3& halfSize = glm::vec3(0)) {
    emitter.box = {uint32_t(scene.nodes.size()), halfSize};
    scene.nodes.push_back({.transform = {position}});
    scene.emitters.push_back(emitter);
}

/// Puffs that stay where they are born.
Emitter cloud(float radius, const glm::vec3& emission = glm::vec3(0), uint32_t count = 16) {
    return {.count = count,
            .velocity = glm::vec3(0),
            .spread = 0,
            .radius = glm::vec2(radius),
            .color = {glm::vec3(emission == glm::vec3(0) ? 1 : 0), 1},
            .emission = emission};
}

Scene shower(ParticleKind kind) {
    Scene scene;
    addMesh(scene, panel({0, 0, -1}, {9, 9}), glowing(glm::vec3(0.1f)));
    const bool rain = kind == ParticleKind::Rain;
    addEmitter(scene,
               {.kind = kind,
                .count = 60,
                .lifetime = rain ? 0.6f : 5,
                .velocity = {0, rain ? -9 : -1, 0},
                .radius = glm::vec2(0.02f),
                .emission = glm::vec3(1)},
               {0, 2.5, 0}, {3, 0.1f, 0.5f});
    return scene;
}

float contrastOf(const FloatImage& image) {
    FloatImage wall = image;
    for (size_t i = 0; i < wall.values.size(); ++i) wall.values[i] = i % 4 == 3 ? 1 : 0.1f;
    return rmsDifference(image, wall);
}

glm::vec2 centroidOf(const FloatImage& image) {
    glm::vec3 sum(0);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            sum += image.at(x, y) * glm::vec3(glm::vec2(frontPoint({image.width, image.height}, x, y)), 1);
    }
    return glm::vec2(sum) / sum.z;
}

}  // namespace

TEST_CASE("A frame's particles depend on its time alone, and a picture with them is never still") {
    Gpu gpu;
    Scene scene = shower(ParticleKind::Rain);
    addEmitter(scene, {.emission = {1, 0, 0}}, {0, -2, 0});
    Shot shot = frontShot();
    shot.time = GENERATE(-0.3, 1e6);
    const FloatImage alone = gpu.picture(scene, shot, bare());
    shot.frames = 3;
    shot.play = true;
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, shot, bare(), {"color"});
    CHECK(worstDifference(pipeline.read("color"), alone) == 0);
    CHECK_FALSE(pipeline.converged());
    shot.time += 0.01;
    CHECK(worstDifference(gpu.picture(scene, shot, bare()), alone) > 0.05f);
}

TEST_CASE("A particle follows its parabola") {
    Scene scene;
    Emitter emitter = cloud(0.1f, glm::vec3(1), 1);
    emitter.kind = ParticleKind::Snow;
    emitter.velocity = {1, 1, 0};
    emitter.acceleration = {0, -1, 0};
    addEmitter(scene, emitter, {-1, 0.5, 0});
    Shot shot = frontShot();
    shot.time = -0.5;  // A lone particle is half way through its 4 seconds at time 0.
    CHECK(glm::distance(centroidOf(Gpu().picture(scene, shot, bare())), {0.5f, 0.875f}) < 0.01f);
}

TEST_CASE("Rain and snow keep their contrast under TAA, still and playing") {
    Gpu gpu;
    const Scene scene = shower(GENERATE(ParticleKind::Rain, ParticleKind::Snow));
    Shot shot = frontShot();
    const float plain = contrastOf(gpu.picture(scene, shot, bare()));
    shot.frames = 10;
    shot.play = GENERATE(false, true);
    CHECK(plain > 0.005f);
    CHECK(contrastOf(gpu.picture(scene, shot, bareWithTaa())) == Approx(plain).epsilon(0.1));
}

TEST_CASE("Rain is as bright at any resolution, and hides behind walls") {
    Gpu gpu;
    Scene scene = shower(ParticleKind::Rain);
    const auto added = [&](glm::ivec2 size) { return meanOf(gpu.picture(scene, frontShot(size), bare())) - 0.1f; };
    CHECK(added({96, 64}) == Approx(added({384, 256})).epsilon(0.2));
    addMesh(scene, panel({0, 0, 1}, {9, 9}), glowing(glm::vec3(0.1f)));
    CHECK(added({96, 64}) == Approx(0).margin(1e-4));
}

TEST_CASE("White particles vanish in a white environment") {
    Scene scene;
    Emitter emitter = cloud(0.5f);
    emitter.kind = GENERATE(ParticleKind::Smoke, ParticleKind::Rain);
    addEmitter(scene, emitter, {0, 0, 0}, glm::vec3(1));
    Shot shot = frontShot();
    shot.environment = "white";
    shot.background = glm::vec4(0);
    const FloatImage picture = Gpu().picture(scene, shot, bare());
    CHECK(meanOf(picture, 3) > 0.05f);
    CHECK(meanOf(picture) == Approx(meanOf(picture, 3)).epsilon(0.005));
}

TEST_CASE("Smoke scatters a lamp's light by its phase function, and is brighter on the lamp's side") {
    Gpu gpu;
    const auto litFrom = [&](const glm::dvec3& place) {
        Scene scene;
        addEmitter(scene, cloud(0.6f), {0, 0, 0});
        addLight(scene, {.intensity = 400 * glm::pi<float>(), .range = 100}, place);
        Shot shot = frontShot({64, 64});
        shot.background = glm::vec4(0);
        return gpu.picture(scene, shot, bare());
    };
    const auto radiance = [](const FloatImage& picture) { return meanOf(picture) / meanOf(picture, 3); };
    constexpr float g = 0.25f;
    CHECK(radiance(litFrom({0, 0, -10})) == Approx(1 + 3 * g + 5 * g * g).epsilon(0.02));
    CHECK(radiance(litFrom({0, 0, 10})) == Approx(1 - 3 * g + 5 * g * g).epsilon(0.02));
    const glm::vec2 lean = centroidOf(litFrom({7, 7, 0})) - centroidOf(litFrom({0, 0, 10}));
    CHECK(lean.x > 0.03f);
    CHECK(lean.y > 0.03f);
}

TEST_CASE("Nearer smoke covers farther smoke, whichever emitter comes first") {
    Scene scene;
    const double z = GENERATE(-1.0, 1.0);
    addEmitter(scene, cloud(0.5f, {1, 0, 0}, 300), {0, 0, z}, {0, 0, 0.5f});
    addEmitter(scene, cloud(0.5f, {0, 1, 0}, 400), {0, 0, -z}, {0, 0, 0.5f});
    const glm::vec3 expected(z > 0, z < 0, 0);
    CHECK(glm::distance(rgbAt(Gpu().picture(scene, frontShot(), bare()), 24, 16), expected) < 0.01f);
}

TEST_CASE("Smoke fades as it sinks into a wall") {
    Gpu gpu;
    const auto shownAt = [&](double z) {
        Scene scene;
        addMesh(scene, panel({0, 0, z}, {9, 9}), matte(glm::vec3(0)));
        addEmitter(scene, cloud(1, glm::vec3(1), 1), {0, 0, 0});
        return meanOf(gpu.picture(scene, frontShot(), bare()));
    };
    CHECK(shownAt(0) / shownAt(-2) == Approx(0.5).margin(0.02));
    CHECK(shownAt(2) == 0);
}

TEST_CASE("A blended sheet dims the particles behind it, and not those before it") {
    Gpu gpu;
    Scene scene;
    Emitter emitter = cloud(0.3f, glm::vec3(1), 1);
    emitter.kind = GENERATE(ParticleKind::Smoke, ParticleKind::Snow);
    addEmitter(scene, emitter, {0, 0, 0});
    const float plain = meanOf(gpu.picture(scene, frontShot(), bare()));
    const float z = GENERATE(-1.0f, 1.0f);
    addMesh(scene, panel({0, 0, z}, {9, 9}),
            {.alphaMode = AlphaMode::Blend, .unlit = true, .baseColor = {0, 0, 0, 0.75f}});
    CHECK(meanOf(gpu.picture(scene, frontShot(), bare())) / plain == Approx(z > 0 ? 0.25 : 1).margin(0.01));
}

TEST_CASE("Half-size smoke matches full-size smoke, and leaves no halo on a wire before it") {
    Gpu gpu;
    Scene scene;
    Emitter emitter = cloud(2, glm::vec3(1));
    emitter.color.a = 0.2f;
    addEmitter(scene, emitter, {0, 0, -2});
    const glm::ivec2 size(97, 65);
    const int column = GENERATE(48, 49);
    const glm::vec3 wire = frontPoint(size, column, 0);
    addMesh(scene, panel({wire.x / 2, 0, 2}, {1.0f / 65, 9}), matte(glm::vec3(0)));
    Settings settings = bare();
    const FloatImage half = gpu.picture(scene, frontShot(size), settings);
    settings.particles.halfResolution = false;
    CHECK(worstDifference(half, gpu.picture(scene, frontShot(size), settings)) < 0.05f);
    CHECK(half.at(column, 32) < 1e-3f);
    CHECK(half.at(column - 1, 32) > 0.5f);
}

}  // namespace woodward::test
