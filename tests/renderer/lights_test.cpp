#include <algorithm>

#include "renderer/lights/clusters.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

/// Points and cones of every width and reach, all around the origin and so around the camera too.
void addRandomLights(Scene& scene, Dice& dice, int count, float spread, float reach) {
    for (int i = 0; i < count; ++i) {
        Light light{.type = i % 2 == 0 ? LightType::Point : LightType::Spot,
                    .color = dice.inCube(0.5f) + 0.5f,
                    .range = reach * dice(0.1f, 1)};
        light.outerConeAngle = dice(0.02f, glm::half_pi<float>());
        light.innerConeAngle = light.outerConeAngle * dice(0, 0.9f);
        if (i % 97 == 95) light.range.reset();
        if (i == 20) light.type = LightType::Directional;
        const glm::vec3 position = dice.inCube(spread);
        addLight(scene, light, position, dice.inCube(1));
    }
}

/// KHR_lights_punctual's illuminance on a surface that faces the light, and the direction to the light.
std::pair<double, glm::dvec3> arriving(const Light& light, const Pose& pose, const glm::dvec3& point) {
    const glm::dmat4& place = pose.worldFromNode(light.node);
    if (light.type == LightType::Directional) return {light.intensity, place[2]};
    const double distance = glm::distance(glm::dvec3(place[3]), point);
    const glm::dvec3 toLight = (glm::dvec3(place[3]) - point) / distance;
    double lux = light.intensity / (distance * distance);
    if (light.range) lux *= std::max(1 - std::pow(distance / *light.range, 4), 0.0);
    if (light.type == LightType::Spot) {
        const double outer = std::cos(light.outerConeAngle);
        const double cone =
            (glm::dot(toLight, glm::dvec3(place[2])) - outer) / (std::cos(light.innerConeAngle) - outer);
        lux *= std::pow(std::clamp(cone, 0.0, 1.0), 2);
    }
    return {lux, toLight};
}

template <class Value>
std::vector<Value> contentOf(const gl::Buffer& buffer) {
    std::vector<Value> values(buffer.bytes() / sizeof(Value));
    glGetNamedBufferSubData(buffer.name(), 0, GLsizeiptr(values.size() * sizeof(Value)), values.data());
    return values;
}

/// Light assignment alone, with its lists read back.
struct AssignedLights {
    gpu::View view;
    gpu::ClusterGrid grid;
    std::vector<gpu::LightList> lists;
    std::vector<uint16_t> indices;

    AssignedLights(gl::Device& device, const Pose& pose, const Viewpoint& viewpoint, LightIndexBuffer& storage) {
        const WorldScale world(Box{glm::dvec3(-8), glm::dvec3(8)});
        SceneLights lights(pose.scene());
        lights.update(pose, world);
        view = makeView(viewpoint, viewpoint, {.jitter = {0.4, -0.3}}, {333, 187}, world);
        FrameGraph graph(device);
        const Clusters clusters = assignLights(Frame(graph, view), lights, storage, Zones::openSight(), {});
        grid = clusters.grid;
        graph.addPass({.accesses = {copyFrom(clusters.lists), copyFrom(clusters.indices)}, .servesLaterFrames = true},
                      [&] {
                          lists = contentOf<gpu::LightList>(graph[clusters.lists]);
                          indices = contentOf<uint16_t>(graph[clusters.indices]);
                      });
        graph.execute({});
    }

    [[nodiscard]] glm::dvec3 pointAt(glm::vec2 pixel, float depth) const {
        const glm::vec2 across = (pixel * view.rayScale + view.rayOffset) * (view.orthographic != 0 ? 1 : depth);
        return view.worldFromView * glm::vec4(across, -depth, 1);
    }

    [[nodiscard]] std::span<const uint16_t> lightsAt(glm::vec2 pixel, float depth) const {
        const glm::vec2 tile = pixel / glm::vec2(view.size) * glm::vec2(gpu::fineClusters);
        const float slice = std::log2(1 + std::max(depth - grid.start, 0.0f) / grid.spread) / grid.growth;
        const glm::uvec3 cell = glm::min(glm::uvec3(tile, slice), gpu::fineClusters - 1u);
        const gpu::LightList list = lists[(cell.z * gpu::fineClusters.y + cell.y) * gpu::fineClusters.x + cell.x];
        return std::span(indices).subspan(list.first, list.count);
    }
};

struct Tally {
    int reaching = 0;
    int missing = 0;
    int listed = 0;
    int unsorted = 0;
};

Tally probe(const AssignedLights& assignment, const Pose& pose, Dice dice) {
    Tally tally;
    for (int i = 0; i < 4000; ++i) {
        const glm::vec2 pixel{dice(0, 333), dice(0, 187)};
        const float depth = std::exp2(dice(-6, 6));  // From the lens to far past the last slice.
        const std::span list = assignment.lightsAt(pixel, depth);
        tally.listed += int(list.size());
        tally.unsorted += int(std::ranges::adjacent_find(list, std::greater_equal()) != list.end());
        for (size_t light = 0; light < pose.lights().size(); ++light) {
            if (arriving(pose.lights()[light], pose, assignment.pointAt(pixel, depth)).first <= 0) continue;
            ++tally.reaching;
            tally.missing += int(std::ranges::find(list, light) == list.end());
        }
    }
    return tally;
}

}  // namespace

TEST_CASE("No light that reaches a point is missing from its cluster, and few others are there") {
    const unsigned seed = GENERATE(1, 2, 3, 4);
    Gpu gpu;
    Dice dice(seed);
    Scene scene;
    addRandomLights(scene, dice, 300, 9, 5);
    const Pose pose(scene, {});
    const glm::vec3 eye = dice.inCube(6);
    Viewpoint viewpoint = lookAt(eye, dice.inCube(2), dice(0.3f, 2));
    if (seed == 4) viewpoint = {viewpoint.worldFromView, Projection::Orthographic, 0, 5};

    LightIndexBuffer storage(scene.lights.size());
    const Tally tally = probe(AssignedLights(gpu.device(), pose, viewpoint, storage), pose, dice);
    CHECK(tally.reaching > 5000);
    CHECK(tally.missing == 0);
    CHECK(tally.unsorted == 0);
    CHECK(tally.listed < 2 * tally.reaching);
}

TEST_CASE("A narrow spot is listed along its cone, not all over the sphere around that") {
    Gpu gpu;
    Dice dice(6);
    Scene scene;
    for (int i = 0; i < 100; ++i) {
        const glm::vec3 position = dice.inCube(6);
        addLight(scene, {.type = LightType::Spot, .range = 12, .outerConeAngle = 0.25f}, position, dice.inCube(1));
    }
    const Pose pose(scene, {});
    LightIndexBuffer storage(scene.lights.size());
    const Tally tally = probe(AssignedLights(gpu.device(), pose, lookAt({0, 1, 7}, {0, 0, 0}, 1), storage), pose, dice);
    CHECK(tally.missing == 0);
    CHECK(tally.listed < 3 * tally.reaching);
}

TEST_CASE("Lists that overflow lose no light, and then grow") {
    Gpu gpu;
    Dice dice(5);
    Scene scene;
    addRandomLights(scene, dice, 300, 9, 5);
    const Pose pose(scene, {});
    LightIndexBuffer storage(scene.lights.size(), GENERATE(0, 20'000));
    std::vector<Tally> frames(6);
    for (Tally& tally : frames) {
        tally = probe(AssignedLights(gpu.device(), pose, lookAt({0, 1, 7}, {0, 0, 0}, 1), storage), pose, dice);
        CHECK(tally.missing == 0);
    }
    CHECK(frames.front().listed > 3 * frames.front().reaching);
    CHECK(frames.back().listed < 2 * frames.back().reaching);
}

TEST_CASE("A matte wall is lit by the formulas of KHR_lights_punctual") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), matte(glm::vec3(0.6f)));
    addLight(scene, {.type = LightType::Directional, .color = {1, 0.5f, 0}, .intensity = 0.3f}, {0, 0, 0}, {1, 0, -1});
    addLight(scene, {.color = {0, 1, 1}, .intensity = 2}, {-2, 1, 1.5});
    addLight(scene, {.intensity = 3, .range = 2}, {1, -1, 1});
    addLight(scene, {.type = LightType::Spot, .intensity = 9, .innerConeAngle = 0.2f, .outerConeAngle = 0.6f},
             {0, 2, 2}, {1, -1, -2});
    addLight(scene, {.intensity = 50}, {0, 0, -1});  // Behind the wall.
    scene.nodes[addLight(scene, {.intensity = 50}, {0, 0, 1})].visible = false;

    const Shot shot = frontShot({47, 31});
    const Pose pose(scene, {});
    FloatImage expected(shot.size.x, shot.size.y);
    for (int i = 0; i < std::ssize(expected.values); ++i) {
        if (i % 4 == 3) expected.values[i] = 1;
        for (const Light& light : pose.lights().first(i % 4 == 3 ? 0 : 5)) {
            const auto [lux, toLight] =
                arriving(light, pose, frontPoint(shot.size, i / 4 % shot.size.x, i / 4 / shot.size.x));
            expected.values[i] += float(0.6 / glm::pi<double>() * lux * std::max(toLight.z, 0.0)) * light.color[i % 4];
        }
    }
    CHECK(worstDifference(gpu.picture(scene, shot, bare(path)), expected) < 0.002f);
}

TEST_CASE("Clustered lighting equals the loop over all lights along a camera path") {
    const ShadingPath path = GENERATE(ShadingPath::Forward, ShadingPath::Compute);
    Gpu gpu;
    Dice dice(7);
    Scene scene;
    addMesh(scene, shapes::box({-30, -6, -30}, {30, -5, 30}), {.metallic = 0, .roughness = 0.4f});
    for (int i = 0; i < 30; ++i) {
        addMesh(scene, shapes::sphere(dice.inCube(6), 1, 8),
                {.alphaMode = i % 3 == 0 ? AlphaMode::Blend : AlphaMode::Opaque,
                 .baseColor = glm::vec4(0.7f),
                 .roughness = 0.5f});
    }
    addRandomLights(scene, dice, 200, 7, 6);
    slide(scene, scene.lights[0].node, {3, 0, 0});

    Pipeline clustered(gpu.device(), scene);
    Pipeline all(gpu.device(), scene);
    Settings everyLight = bareWithTaa(path);
    everyLight.lights.assignment = LightAssignment::All;
    for (Pipeline* pipeline : {&clustered, &all}) pipeline->setEnvironment("none");
    for (int step = 0; step < 10; ++step) {
        const double radius = 20 - 2.1 * step;  // A spiral from outside the lights into their midst.
        const glm::dvec3 eye(radius * std::sin(step), 4 - step * 0.7, radius * std::cos(step));
        const FrameInput input{
            .size = {75, 41}, .camera = lookAt(eye, {0, -1, 0}, 1), .time = step * 0.2, .outputs = {"color"}};
        clustered.render(input, bareWithTaa(path));
        all.render(input, everyLight);
        CHECK(meanOf(all.read("color")) > 0.001f);
        CHECK(worstDifference(clustered.read("color"), all.read("color")) == 0);
    }
}

TEST_CASE("Each of 65,535 lights shines") {
    const bool piled = GENERATE(false, true);
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), matte(glm::vec3(1)));
    // Only the last is red, and only the first blue. Unless they are piled, the others are out of sight.
    for (size_t i = 0; i < maxLights; ++i) {
        const bool outer = i == 0 || i + 1 == maxLights;
        const glm::vec3 color = outer ? glm::vec3(i > 0, 0, i == 0) : glm::vec3(0, 1.0f / (maxLights - 2), 0);
        addLight(scene, {.color = color, .intensity = 1, .range = 1.2f}, {outer || piled ? 0 : 50, 0, 1});
    }
    const glm::vec3 centre = rgbAt(gpu.picture(scene, frontShot({3, 3}), bare()), 1, 1);
    const float each = (1 - std::pow(1 / 1.2f, 4.0f)) / glm::pi<float>();
    CHECK(centre.r == Approx(each).epsilon(0.01));
    CHECK(centre.g == Approx(piled ? each : 0).epsilon(0.01));
    CHECK(centre.b == Approx(each).epsilon(0.01));
}

TEST_CASE("The heat map is green where a cluster holds eight lights") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), matte(glm::vec3(0)));
    for (int i = 0; i < 8; ++i) addLight(scene, {.range = 1}, {0, 0, 0.5});
    Settings settings = bare();
    settings.debugView = DebugView::Clusters;
    const FloatImage picture = gpu.picture(scene, frontShot(), settings, "display");
    CHECK(glm::distance(rgbAt(picture, 24, 16), {0, 0.6f, 0}) < 0.01f);
    CHECK(rgbAt(picture, 0, 0) == glm::vec3(0));
}
