#include "renderer/geometry/boxes.hpp"

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <utility>

namespace woodward {

PlacedBox::PlacedBox(const glm::dmat4& transform) {
    if (!std::isnormal(glm::determinant(glm::dmat3(transform)))) return;
    present = true;
    worldFromBox = transform;
    boxFromWorld = glm::affineInverse(transform);
}

PlacedBox::PlacedBox(const NodeBox& box, const Pose& pose, const WorldScale& world) {
    if (!pose.visible(box.node)) return;
    *this = PlacedBox(glm::scale(world.shifted(pose.worldFromNode(box.node)), glm::dvec3(box.halfSize)));
}

double PlacedBox::outwardness(const glm::dvec3& point) const {
    return glm::compMax(glm::abs(glm::dvec3(boxFromWorld * glm::dvec4(point, 1))));
}

Box PlacedBox::bounds() const {
    return present ? Box{glm::dvec3(-1), glm::dvec3(1)}.transformed(worldFromBox) : Box();
}

bool mayBeInView(const Box& box, const glm::dmat4& clipFromWorld) {
    const glm::dmat4 clip = glm::transpose(clipFromWorld);
    const glm::dvec4 w = clip[3] * 1.02;  // For jitter.
    return !box.empty() && std::ranges::all_of(std::array{w + clip[0], w - clip[0], w + clip[1], w - clip[1]},
                                               [&](const glm::dvec4& plane) {
                                                   return glm::dot(plane, glm::dvec4(box.centre(), 1)) +
                                                              glm::dot(glm::abs(glm::dvec3(plane)), box.halfSize()) >=
                                                          0;
                                               });
}

ScreenWindow ScreenWindow::around(std::span<const glm::dvec3> corners, const glm::dmat4& clipFromWorld) {
    ScreenWindow window{glm::dvec2(INFINITY), glm::dvec2(-INFINITY)};
    for (const glm::dvec3& corner : corners) {
        const glm::dvec4 front = clipFromWorld * glm::dvec4(corner, 1);
        if (front.w <= 0) continue;
        const glm::dvec2 place = glm::dvec2(front) / front.w;
        window.grow({place, place});
        // An edge that passes the eye runs off the screen, to the side on which it passes.
        for (const glm::dvec3& other : corners) {
            const glm::dvec4 behind = clipFromWorld * glm::dvec4(other, 1);
            if (behind.w > 0) continue;
            const glm::dvec2 side(glm::mix(front, behind, front.w / (front.w - behind.w)));
            window.min = glm::mix(window.min, glm::dvec2(-2), glm::lessThanEqual(side, glm::dvec2(0)));
            window.max = glm::mix(window.max, glm::dvec2(2), glm::greaterThanEqual(side, glm::dvec2(0)));
        }
    }
    return window.within(whole());
}

bool ScreenWindow::grow(const ScreenWindow& other) {
    if (other.empty()) return false;
    const ScreenWindow before = std::exchange(*this, {glm::min(min, other.min), glm::max(max, other.max)});
    return before != *this;
}

}  // namespace woodward
