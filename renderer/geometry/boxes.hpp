// Boxes that stand at nodes, and boxes against views.
#pragma once

#include "renderer/view.hpp"

namespace woodward {

/// A box from -1 to 1 under any affine transform.
struct PlacedBox {
    PlacedBox() = default;
    explicit PlacedBox(const glm::dmat4& transform);
    /// Absent while its node is hidden.
    PlacedBox(const NodeBox& box, const Pose& pose, const WorldScale& world);

    /// How far out a point is: 0 at the centre, and 1 on the walls.
    [[nodiscard]] double outwardness(const glm::dvec3& point) const;
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool operator==(const PlacedBox&) const = default;

    bool present = false;  ///< It is not hidden or flat.
    glm::dmat4 worldFromBox{0};
    glm::dmat4 boxFromWorld{
        {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {1e9, 1e9, 1e9, 1}};  ///< If absent, nothing is in it.
};

/// False only if a box lies wholly beyond one of the four sides of a view.
bool mayBeInView(const Box& box, const glm::dmat4& clipFromWorld);

/// A part of the screen, as clip x and y over w.
struct ScreenWindow {
    glm::dvec2 min{2};
    glm::dvec2 max{-2};

    static ScreenWindow whole() { return {glm::dvec2(-1), glm::dvec2(1)}; }
    /// The part of the screen around a convex shape with the given corners. It is empty if that is behind the eye.
    static ScreenWindow around(std::span<const glm::dvec3> corners, const glm::dmat4& clipFromWorld);

    [[nodiscard]] bool empty() const { return min.x > max.x || min.y > max.y; }
    [[nodiscard]] ScreenWindow within(const ScreenWindow& other) const {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }
    /// Returns whether it grew.
    bool grow(const ScreenWindow& other);
    bool operator==(const ScreenWindow&) const = default;
};

}  // namespace woodward
