// The parts of the portrait, a source file each. They are modelled in the millimetres of sculpt.hpp.
#pragma once

#include "scenes/builtin/portrait/sculpt.hpp"
#include "scenes/builtin/stage.hpp"

namespace woodward::portrait {

inline constexpr float metresPerUnit = 1e-3f;
inline constexpr glm::vec3 androidBlue(0.02f, 0.35f, 1);
inline constexpr glm::vec3 hairColor(0.07f, 0.037f, 0.023f);

/// The head and neck, which bend from the body's node to the head's, and the ring of light on the temple.
void addSkin(Stage& stage, uint32_t body, uint32_t head);

/// Around the origin, looking along +Z.
Model eye(Stage& stage);

/// Cards for the hair, the brows and the lashes.
Model hair(Stage& stage);

Model jacket(Stage& stage);

/// The point of the head that a ray meets, which starts outside it and has a unit direction.
glm::vec3 landOnHead(glm::vec3 from, const glm::vec3& direction);

/// A shape in metres.
Primitive inMetres(Primitive shape);
/// The same shape on the other side of the head.
Primitive mirrored(Primitive shape);

}  // namespace woodward::portrait
