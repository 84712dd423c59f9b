#pragma once

#include <array>
#include <functional>

#include "scenes/mesh.hpp"

namespace woodward {

/// Negative inside a shape, and near its surface roughly the distance to it.
using DistanceField = std::function<float(const glm::vec3&)>;

/// The rising coordinates of a grid's planes along X, Y and Z. They need not be evenly spaced.
using GridPlanes = std::array<std::vector<float>, 3>;

/// Planes from `first` to `last` or just beyond, as far apart as `spacingAt` says.
std::vector<float> planesBetween(float first, float last, const std::function<float(float)>& spacingAt);

/// Positions, normals and triangles of the surface that is met first on going along +Z from a point inside, and of all
/// that is joined to it. It is open where it leaves the grid. These are Gibson's surface nets, grown from cell to cell
/// so that the field is read only near the surface.
Primitive isosurface(const DistanceField& field, const GridPlanes& planes, const glm::vec3& inside);

/// By differences over `step`.
glm::vec3 gradientOf(const DistanceField& field, const glm::vec3& point, float step);

}  // namespace woodward
