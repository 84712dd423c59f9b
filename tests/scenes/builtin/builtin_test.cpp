#include <algorithm>

#include "scenes/animation/pose.hpp"
#include "scenes/builtin/builtin.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/vectors.hpp"

using namespace woodward;
using test::gap;

namespace {

/// What importers promise of a primitive, and the renderer relies on.
bool isValid(const Primitive& part, const Scene& scene) {
    const size_t count = part.positions.size();
    const auto isUnit = [](const glm::vec3& vector) { return std::abs(glm::length(vector) - 1) < 1e-4f; };
    const auto isNear = [](const glm::vec3& position) { return glm::length(position) < 1000; };
    return part.material < scene.materials.size() && !part.indices.empty() && part.indices.size() % 3 == 0 &&
           std::ranges::max(part.indices) < count && part.normals.size() == count && part.tangents.size() == count &&
           part.uvSets.at(0).size() == count && part.jointWeights.size() == count * part.jointsPerVertex &&
           (part.colors.empty() || part.colors.size() == count) && std::ranges::all_of(part.positions, isNear) &&
           std::ranges::all_of(part.normals, isUnit) && std::ranges::all_of(part.tangents, isUnit);
}

}  // namespace

TEST_CASE("An unknown built-in scene lists those that exist") {
    CHECK_THROWS_WITH(builtinScene("road"), "no built-in scene 'road': there are builtin:street and builtin:portrait");
}

TEST_CASE("Each built-in scene is valid, and light enough for a software device") {
    const auto [name, mostTriangles] =
        GENERATE(table<std::string, size_t>({{"street", 100'000}, {"portrait", 400'000}}));
    const Scene scene = builtinScene(name);
    size_t triangles = 0;
    for (size_t i = 0; i < scene.nodes.size(); ++i) {
        const Node& node = scene.nodes[i];
        INFO(node.name);
        CHECK((!node.parent || *node.parent < i));
        if (!node.mesh) continue;
        for (const Primitive& part : scene.meshes.at(*node.mesh).primitives) {
            CHECK(isValid(part, scene));
            triangles += part.indices.size() / 3;
        }
    }
    CHECK(triangles <= mostTriangles);
    CHECK(scene.cameras.size() >= 3);
    CHECK(scene.environment);
}

TEST_CASE("The street has 124 local lights that all move, and its clip loops without a jump") {
    const Scene scene = builtinScene("street");
    REQUIRE(scene.lights.size() == 124);
    auto place = [pose = Pose(scene, 0)](double seconds, const Light& light) mutable {
        pose.seek(seconds);
        return glm::dvec3(pose.worldFromNode(light.node)[3]);
    };
    const double end = scene.clips.at(0).duration;
    for (const Light& light : scene.lights) {
        INFO(light.name);
        CHECK((light.type != LightType::Directional && light.range));
        CHECK(std::max(gap(place(0, light), place(0.5, light)), gap(place(0, light), place(1, light))) > 0.01);
        CHECK(gap(place(0, light), place(end, light)) == 0);
        // The step over the seam is like the one after it.
        constexpr double step = 0.02;
        CHECK(gap(place(0, light) - place(end - step, light), place(step, light) - place(0, light)) < 0.03);
    }
}

TEST_CASE("A camera move starts from the first camera's place, travels, and never jumps") {
    const auto [name, move] = GENERATE(table<std::string, std::string>({{"street", "crane"}, {"portrait", "orbit"}}));
    const Scene scene = builtinScene(name);
    const auto camera = std::ranges::find(scene.cameras, move, &Camera::name);
    REQUIRE(camera != scene.cameras.end());
    auto place = [pose = Pose(scene, 0), &scene](double phase, const Camera& of) mutable {
        pose.seek(phase * scene.clips.at(0).duration);
        return glm::dvec3(pose.worldFromNode(of.node)[3]);
    };
    CHECK(gap(place(0, *camera), place(0, scene.cameras.front())) < 1e-5);
    constexpr int steps = 200;
    double travelled = 0;
    double longest = 0;
    for (int step = 0; step < steps; ++step) {
        const double length =
            glm::distance(place(double(step) / steps, *camera), place(double(step + 1) / steps, *camera));
        travelled += length;
        longest = std::max(longest, length);
    }
    CHECK(travelled > 1);
    CHECK(longest < 3 * travelled / steps);
}

TEST_CASE("The street's probes cover it, and each portal lies in the wall of a zone") {
    const Scene scene = builtinScene("street");
    const Pose pose(scene, {});
    const auto countHolding = [&](const auto& fixtures, const glm::dvec3& point) {
        return std::ranges::count_if(fixtures, [&](const auto& fixture) {
            const glm::vec3 local(glm::inverse(pose.worldFromNode(fixture.box.node)) * glm::dvec4(point, 1));
            return glm::all(glm::lessThanEqual(glm::abs(local), fixture.box.halfSize));
        });
    };
    CHECK(scene.probes.size() == 32);
    for (int z = -100; z <= 30; z += 5) {
        for (const double x : {-9.4, 0.0, 9.4})
            CHECK(std::min(countHolding(scene.probes, {x, 0, z}), countHolding(scene.probes, {x, 20, z})) > 0);
    }
    REQUIRE_FALSE(scene.portals.empty());
    for (const Portal& portal : scene.portals) {
        const glm::dmat4& frame = pose.worldFromNode(portal.node);
        CHECK(countHolding(scene.zones, frame * glm::dvec4(0, 0, -0.01, 1)) == 1);
        CHECK(countHolding(scene.zones, frame * glm::dvec4(0, 0, 0.01, 1)) == 0);
    }
}

TEST_CASE("A built-in scene is the same every time") {
    const std::string name = GENERATE("street", "portrait");
    const Scene first = builtinScene(name);
    const Scene second = builtinScene(name);
    CHECK(std::ranges::equal(first.images, second.images, {}, &ByteImage::values, &ByteImage::values));
    CHECK(std::ranges::equal(first.meshes, second.meshes, [](const Mesh& a, const Mesh& b) {
        return std::ranges::equal(a.primitives, b.primitives, {}, &Primitive::positions, &Primitive::positions);
    }));
}
