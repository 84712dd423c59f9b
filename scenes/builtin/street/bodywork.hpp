// What cars, trains and drones share. They are modelled with their noses towards -Z.
#pragma once

#include "scenes/builtin/stage.hpp"

namespace woodward::street {

struct Section {
    float z;
    float halfWidth;
    float bottom;
    float top;
};

/// A closed body through rounded cross sections, from tail to nose. `taper` narrows it towards the top.
Primitive hull(std::vector<Section> sections, float taper = 0);

/// Adds a shape and its mirror image on the other side of the vehicle.
void addPair(Model& model, uint32_t material, const Primitive& shape);

Light spotLight(std::string name, const glm::vec3& color, float candela, float range, float halfAngle);

}  // namespace woodward::street
