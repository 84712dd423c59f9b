// What the tests of shadows, boxes, reflections and fog share.
#pragma once

#include <algorithm>

#include "tests/support/rendering.hpp"

namespace woodward::test {

inline NodeBox addBox(Scene& scene, const glm::dvec3& centre, const glm::vec3& halfSize) {
    scene.nodes.push_back({.transform = {centre}});
    return {uint32_t(scene.nodes.size() - 1), halfSize};
}

inline Material polished() {
    return {.roughness = 0};
}

/// Small maps, since llvmpipe takes longer to clear large ones than to draw a test.
inline Settings withShadows(Settings settings = bare()) {
    settings.shadows = {.filterRadius = 1, .resolution = 512};
    return settings;
}

inline bool ranPass(const Pipeline& pipeline, std::string_view name) {
    return std::ranges::count(pipeline.passes(), name, &PassRecord::name) > 0;
}

}  // namespace woodward::test
