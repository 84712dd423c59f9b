#include "app/viewer/free_camera.hpp"

#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <cmath>

namespace woodward {
namespace {

constexpr double orbitRadiansPerHeight = 4;
constexpr double lookRadiansPerHeight = 2;
constexpr double dollyPerStep = 0.85;
// Flying crosses a share of the way to the pivot each second, within limits in radii of the scene.
constexpr double flownShare = 0.5;
constexpr double leastFlySpeed = 0.02;
constexpr double greatestFlySpeed = 0.5;
constexpr double steepestPitch = glm::radians(89.9);
// Distances of the pivot, in radii of the scene.
constexpr double leastInitialDistance = 0.05;
constexpr double leastDistance = 1e-4;
constexpr double greatestDistance = 1e3;

/// Holds a value within limits, except that one that started outside them may stay there.
double clampedStep(double from, double to, double min, double max) {
    return std::clamp(to, std::min(min, from), std::max(max, from));
}

double halfHeightAt(const Viewpoint& view, double depth) {
    return view.projection == Projection::Perspective ? depth * std::tan(view.verticalFov / 2) : view.halfHeight;
}

}  // namespace

FreeCamera::FreeCamera(const Viewpoint& view, const glm::dvec3& focus, double sceneRadius)
    : lens_(view), sceneRadius_(sceneRadius), eye_(view.worldFromView[3]) {
    // A scene camera's clip planes suit only the place where it stood.
    lens_.near.reset();
    lens_.far.reset();

    const glm::dvec3 right(view.worldFromView[0]);
    const glm::dvec3 back(view.worldFromView[2]);
    const double level = std::hypot(back.x, back.z);
    pitch_ = -std::atan2(back.y, level);
    yaw_ = level > 1e-9 ? std::atan2(back.x, back.z) : std::atan2(-right.z, right.x);
    const glm::dmat3 upright = axes();
    roll_ = std::atan2(glm::dot(right, upright[1]), glm::dot(right, upright[0]));

    const double depth = glm::dot(eye_ - focus, back);
    distance_ = depth > leastDistance * sceneRadius ? depth : leastInitialDistance * sceneRadius;
}

void FreeCamera::orbit(glm::dvec2 drag) {
    const glm::dvec3 centre = pivot();
    turn(drag * orbitRadiansPerHeight);
    eye_ = centre + distance_ * axes()[2];
}

void FreeCamera::pan(glm::dvec2 drag) {
    eye_ += axes() * glm::dvec3(-drag.x, drag.y, 0) * 2.0 * halfHeightAt(lens_, distance_);
}

void FreeCamera::dolly(double steps) {
    const bool perspective = lens_.projection == Projection::Perspective;
    double& reach = perspective ? distance_ : lens_.halfHeight;
    const double before = reach;
    reach = clampedStep(before, before * std::pow(dollyPerStep, steps), leastDistance * sceneRadius_,
                        greatestDistance * sceneRadius_);
    if (perspective) eye_ += (reach - before) * axes()[2];
}

void FreeCamera::look(glm::dvec2 drag) {
    turn(drag * lookRadiansPerHeight);
}

void FreeCamera::fly(const glm::dvec3& direction, double seconds) {
    const glm::dmat3 frame = axes();
    const glm::dvec3 heading = direction.x * frame[0] + glm::dvec3(0, direction.y, 0) - direction.z * frame[2];
    const double speed =
        std::clamp(flownShare * distance_, leastFlySpeed * sceneRadius_, greatestFlySpeed * sceneRadius_);
    eye_ += heading / std::max(glm::length(heading), 1.0) * (speed * seconds);
}

void FreeCamera::focusOn(const glm::dvec3& point) {
    if (point == eye_) return;
    Viewpoint view = lens_;
    view.worldFromView = lookAt(eye_, point, lens_.verticalFov).worldFromView;
    *this = FreeCamera(view, point, sceneRadius_);
}

Viewpoint FreeCamera::viewpoint() const {
    Viewpoint view = lens_;
    view.worldFromView = glm::dmat4(axes());
    view.worldFromView[3] = glm::dvec4(eye_, 1);
    return view;
}

bool FreeCamera::isLookAt() const {
    const glm::dvec3 levelRight(lookAt(glm::dvec3(0), -axes()[2], lens_.verticalFov).worldFromView[0]);
    return lens_.projection == Projection::Perspective && glm::distance(levelRight, axes()[0]) < 1e-4;
}

glm::dmat3 FreeCamera::axes() const {
    return {glm::eulerAngleYXZ(yaw_, pitch_, roll_)};
}

void FreeCamera::turn(glm::dvec2 radians) {
    yaw_ -= radians.x;
    pitch_ = clampedStep(pitch_, pitch_ - radians.y, -steepestPitch, steepestPitch);
    roll_ -= std::copysign(std::min(std::abs(roll_), glm::length(radians)), roll_);
}

glm::dvec3 pointInView(const Viewpoint& view, glm::dvec2 offset, double depth) {
    const glm::dvec2 across = 2 * halfHeightAt(view, depth) * offset;
    return view.worldFromView * glm::dvec4(across.x, -across.y, -depth, 1);
}

std::optional<glm::dvec2> offsetInView(const Viewpoint& view, const glm::dvec3& point) {
    const glm::dvec3 seen = (point - glm::dvec3(view.worldFromView[3])) * glm::dmat3(view.worldFromView);
    if (seen.z >= 0) return std::nullopt;
    return glm::dvec2(seen.x, -seen.y) / (2 * halfHeightAt(view, -seen.z));
}

}  // namespace woodward
