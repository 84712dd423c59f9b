#pragma once

#include "scenes/builtin/street/palette.hpp"

namespace woodward::street {

struct Figure {
    glm::vec3 cloth;
    glm::vec3 legs{0.012f};
    glm::vec3 skin{0.22f, 0.12f, 0.08f};
    float hem = 0.55f;                  ///< The height at which the coat ends.
    float stride = 0;                   ///< From 0, standing, to 1.
    std::optional<glm::vec3> umbrella;  ///< Its colour.
    int sides = 10;                     ///< Around the body. Limbs have half as many.
};

/// Someone 1.78 m tall who stands on the origin and faces +Z.
Model figure(const Palette& palette, const Figure& who);

}  // namespace woodward::street
