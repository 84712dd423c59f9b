#include "scenes/builtin/isosurface.hpp"

#include <glm/gtc/constants.hpp>

#include <set>

#include "tests/support/catch.hpp"

using namespace woodward;

TEST_CASE("The isosurface of a ball on an uneven grid is closed, round and faces outwards") {
    const std::vector<float> planes = planesBetween(-1.3f, 1.3f, [](float at) { return at < 0 ? 0.05f : 0.11f; });
    // Three times too steep, as blended shapes are in places.
    const auto field = [](const glm::vec3& point) { return 3 * (glm::length(point) - 1); };
    const Primitive ball = isosurface(field, {planes, planes, planes}, {0.2f, 0.1f, 0});

    float worst = 0;
    for (size_t i = 0; i < ball.positions.size(); ++i)
        worst = std::max(worst, glm::distance(ball.positions[i], ball.normals[i]));
    CHECK(worst < 3e-4f);

    std::multiset<std::pair<uint32_t, uint32_t>> edges;
    double volume = 0;
    for (size_t i = 0; i < ball.indices.size(); i += 3) {
        const auto corner = [&](size_t j) { return ball.indices[i + j % 3]; };
        for (size_t j = 0; j < 3; ++j) edges.emplace(corner(j), corner(j + 1));
        volume += glm::determinant(
                      glm::mat3(ball.positions[corner(0)], ball.positions[corner(1)], ball.positions[corner(2)])) /
                  6;
    }
    CHECK(std::ranges::all_of(edges, [&](const auto& edge) { return edges.count({edge.second, edge.first}) == 1; }));
    CHECK(std::abs(volume / (4 * glm::pi<double>() / 3) - 1) < 0.01);
}
