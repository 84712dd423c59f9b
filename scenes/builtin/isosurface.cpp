#include "scenes/builtin/isosurface.hpp"

#include <algorithm>
#include <unordered_map>

#include "scenes/parallel.hpp"

namespace woodward {
namespace {

glm::ivec3 unit(int axis) {
    glm::ivec3 step(0);
    step[axis % 3] = 1;
    return step;
}

/// A vertex in each cell that the surface crosses, and a quad around each edge that it crosses.
class Net {
public:
    Net(const DistanceField& field, const GridPlanes& planes)
        : field_(field), planes_(planes), size_(planes[0].size(), planes[1].size(), planes[2].size()) {}

    Primitive grow(const glm::vec3& inside) && {
        glm::ivec3 seed;
        for (int axis = 0; axis < 3; ++axis)
            seed[axis] = int(std::ranges::lower_bound(planes_[axis], inside[axis]) - planes_[axis].begin());
        while (seed.z + 2 < size_.z && valueAt(seed + unit(2)) < 0) ++seed.z;
        vertexOf(seed);
        while (mesh_.positions.size() < cells_.size()) visit(cells_[mesh_.positions.size()]);
        mesh_.normals.resize(cells_.size());
        forEachRange(cells_.size(), 1024, [&](size_t begin, size_t end) {
            for (size_t i = begin; i < end; ++i) settle(i);
        });
        for (const auto& quad : quads_) addQuad(quad);
        return std::move(mesh_);
    }

private:
    [[nodiscard]] int keyOf(const glm::ivec3& at) const { return (at.z * size_.y + at.y) * size_.x + at.x; }
    [[nodiscard]] glm::vec3 pointAt(const glm::ivec3& at) const {
        return {planes_[0][at.x], planes_[1][at.y], planes_[2][at.z]};
    }
    [[nodiscard]] bool isCell(const glm::ivec3& at) const {
        return glm::all(glm::greaterThanEqual(at, glm::ivec3(0))) && glm::all(glm::lessThan(at + 1, size_));
    }

    float valueAt(const glm::ivec3& at) {
        const auto [entry, isNew] = values_.try_emplace(keyOf(at));
        if (isNew) entry->second = field_(pointAt(at));
        return entry->second;
    }

    uint32_t vertexOf(const glm::ivec3& cell) {
        const auto [entry, isNew] = vertices_.try_emplace(keyOf(cell), cells_.size());
        if (isNew) cells_.push_back(cell);
        return entry->second;
    }

    /// Puts the cell's vertex amid its crossings, and queues the cells that share them.
    void visit(glm::ivec3 cell) {
        const auto offset = [](int corner) { return glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2); };
        std::array<float, 8> values{};
        for (int corner = 0; corner < 8; ++corner) values[corner] = valueAt(cell + offset(corner));
        glm::vec4 sum(0);
        for (int edge = 0; edge < 24; ++edge) {
            const int axis = edge % 3;
            const int from = edge / 3;
            const int to = from | 1 << axis;
            if ((values[from] < 0) == (values[to] < 0)) continue;
            const float share = values[from] / (values[from] - values[to]);
            sum += glm::vec4(glm::mix(pointAt(cell + offset(from)), pointAt(cell + offset(to)), share), 1);
            surround(cell + offset(from), axis, from == 0, values[from] < 0);
        }
        mesh_.positions.emplace_back(sum / sum.w);
    }

    void surround(const glm::ivec3& start, int axis, bool makeQuad, bool facesAlong) {
        const glm::ivec3 u = unit(axis + 1);
        const glm::ivec3 v = unit(axis + 2);
        if (!isCell(start) || !isCell(start - u - v)) return;
        std::array quad{vertexOf(start - u - v), vertexOf(start - v), vertexOf(start), vertexOf(start - u)};
        if (!facesAlong) std::swap(quad[1], quad[3]);
        if (makeQuad) quads_.push_back(quad);
    }

    /// One step of Newton's method takes a vertex from its chords onto the surface.
    void settle(size_t vertex) {
        glm::vec3& position = mesh_.positions[vertex];
        const glm::vec3 sides = pointAt(cells_[vertex] + 1) - pointAt(cells_[vertex]);
        const float reach = std::min({sides.x, sides.y, sides.z}) / 3;
        const glm::vec3 gradient = gradientOf(field_, position, reach);
        mesh_.normals[vertex] = glm::normalize(gradient);
        position -= mesh_.normals[vertex] * glm::clamp(field_(position) / glm::length(gradient), -reach, reach);
    }

    void addQuad(std::array<uint32_t, 4> quad) {
        const auto diagonal = [&](int i) {
            return glm::distance(mesh_.positions[quad[i]], mesh_.positions[quad[i + 2]]);
        };
        if (diagonal(1) < diagonal(0)) std::ranges::rotate(quad, quad.begin() + 1);
        mesh_.indices.insert(mesh_.indices.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
    }

    const DistanceField& field_;
    const GridPlanes& planes_;
    glm::ivec3 size_;
    std::unordered_map<int, float> values_;
    std::unordered_map<int, uint32_t> vertices_;
    std::vector<glm::ivec3> cells_;  ///< Of each vertex. Those past the mesh's positions wait for a visit.
    std::vector<std::array<uint32_t, 4>> quads_;
    Primitive mesh_;
};

}  // namespace

std::vector<float> planesBetween(float first, float last, const std::function<float(float)>& spacingAt) {
    std::vector<float> planes{first};
    while (planes.back() < last) planes.push_back(planes.back() + spacingAt(planes.back()));
    return planes;
}

Primitive isosurface(const DistanceField& field, const GridPlanes& planes, const glm::vec3& inside) {
    return Net(field, planes).grow(inside);
}

glm::vec3 gradientOf(const DistanceField& field, const glm::vec3& point, float step) {
    glm::vec3 gradient;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 offset = glm::vec3(unit(axis)) * step;
        gradient[axis] = (field(point + offset) - field(point - offset)) / (2 * step);
    }
    return gradient;
}

}  // namespace woodward
