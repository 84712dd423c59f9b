#pragma once

#include "scenes/mesh.hpp"

namespace woodward::extras {

struct Fit {
    glm::dmat4 meshFromBox{1};  ///< Without scale.
    glm::vec3 halfSize{1};      ///< Never zero.
};

/// The box around a mesh, along its axes.
Fit boxAround(const Mesh& mesh);

/// The box around a sheet, with +Z out of its front, +Y to the top of its image, and some depth.
/// A closed mesh has no front: a slab faces along its thin side, and anything else along its own +Z.
Fit boxFacing(const Mesh& mesh);

}  // namespace woodward::extras
