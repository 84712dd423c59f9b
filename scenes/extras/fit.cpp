#include "scenes/extras/fit.hpp"

#include <algorithm>

#include "scenes/box.hpp"

namespace woodward::extras {
namespace {

/// Sums over a mesh's triangles, weighted by area.
struct Sheet {
    double area = 0;
    glm::dvec3 front{0};
    glm::dvec3 imageUp{0};
};

void addTriangle(Sheet& sheet, const Primitive& primitive, const uint32_t* corners) {
    const auto edge = [&](const auto& values, int corner) { return values[corners[corner]] - values[corners[0]]; };
    const glm::dvec3 first = edge(primitive.positions, 1);
    const glm::dvec3 second = edge(primitive.positions, 2);
    sheet.front += glm::cross(first, second);
    sheet.area += glm::length(glm::cross(first, second));
    if (primitive.uvSets.empty()) return;
    const glm::dmat2 uvs(edge(primitive.uvSets[0], 1), edge(primitive.uvSets[0], 2));
    sheet.imageUp += glm::sign(glm::determinant(uvs)) * (first * uvs[1].x - second * uvs[0].x);
}

Sheet sheetOf(const Mesh& mesh) {
    Sheet sheet;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.topology != Topology::Triangles) continue;
        for (size_t i = 0; i < primitive.indices.size(); i += 3) addTriangle(sheet, primitive, &primitive.indices[i]);
    }
    return sheet;
}

Fit boxAlong(const Mesh& mesh, const glm::dmat3& axes) {
    Box box;
    for (const Primitive& primitive : mesh.primitives) {
        for (const glm::vec3& position : primitive.positions) box.grow(glm::dvec3(position) * axes);
    }
    Fit fit{glm::dmat4(axes), glm::max(box.halfSize(), std::max(1e-3 * box.radius(), 1e-6))};
    fit.meshFromBox[3] = glm::dvec4(axes * box.centre(), 1);
    return fit;
}

glm::dvec3 thinSide(const glm::vec3& size) {
    if (2 * size.x < std::min(size.y, size.z)) return {1, 0, 0};
    return 2 * size.y < std::min(size.x, size.z) ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1);
}

}  // namespace

Fit boxAround(const Mesh& mesh) {
    return boxAlong(mesh, glm::dmat3(1));
}

Fit boxFacing(const Mesh& mesh) {
    const Sheet sheet = sheetOf(mesh);
    const bool open = glm::length(sheet.front) > 0.5 * sheet.area;
    const glm::dvec3 front = open ? glm::normalize(sheet.front) : thinSide(boxAround(mesh).halfSize);
    glm::dvec3 right = glm::cross(sheet.imageUp, front);
    if (!open || glm::length(right) <= 0.5 * glm::length(sheet.imageUp)) {
        right = glm::cross(std::abs(front.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, -1), front);
    }
    right = glm::normalize(right);
    Fit fit = boxAlong(mesh, {right, glm::cross(front, right), front});
    if (open) fit.halfSize.z = std::max(fit.halfSize.z, std::min(fit.halfSize.x, fit.halfSize.y) / 4);
    return fit;
}

}  // namespace woodward::extras
