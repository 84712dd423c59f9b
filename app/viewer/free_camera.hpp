#pragma once

#include "scenes/viewpoint.hpp"

namespace woodward {

/// A camera that the user steers. It orbits a pivot on its line of sight, or flies and takes the pivot along.
/// Drags are in picture heights, with x to the right and y down. Distances follow the pivot and the scene's size.
class FreeCamera {
public:
    /// Starts at exactly the given view, with the pivot as deep as `focus`, or a little ahead if that is behind.
    FreeCamera(const Viewpoint& view, const glm::dvec3& focus, double sceneRadius);

    /// Turns the scene about the pivot, as if the pointer held it.
    void orbit(glm::dvec2 drag);
    /// Slides sideways, so that what is as deep as the pivot stays under the pointer.
    void pan(glm::dvec2 drag);
    /// Each step closes a fixed share of the distance to the pivot.
    void dolly(double steps);

    /// Turns the head towards the drag.
    void look(glm::dvec2 drag);
    /// Moves for some seconds with x to the right, y up in the world and z ahead, each from -1 to 1.
    void fly(const glm::dvec3& direction, double seconds);

    /// Turns towards a point, which becomes the pivot.
    void focusOn(const glm::dvec3& point);
    void setVerticalFov(double radians) { lens_.verticalFov = radians; }

    [[nodiscard]] Viewpoint viewpoint() const;
    [[nodiscard]] const glm::dvec3& eye() const { return eye_; }
    [[nodiscard]] glm::dvec3 pivot() const { return eye_ - distance_ * axes()[2]; }
    /// Whether an eye, a target and a field of view say all about it.
    [[nodiscard]] bool isLookAt() const;

private:
    /// Right, up and back.
    [[nodiscard]] glm::dmat3 axes() const;
    void turn(glm::dvec2 radians);

    Viewpoint lens_;
    double sceneRadius_;
    glm::dvec3 eye_;
    double distance_ = 0;
    double yaw_ = 0;
    double pitch_ = 0;
    double roll_ = 0;  ///< Only ever inherited from a scene's camera. Turning wears it off.
};

/// The point that lies `depth` along the view axis, seen `offset` picture heights right of and below the centre.
glm::dvec3 pointInView(const Viewpoint& view, glm::dvec2 offset, double depth);
/// The reverse: that offset of a point. Empty if it is behind the eye.
std::optional<glm::dvec2> offsetInView(const Viewpoint& view, const glm::dvec3& point);

}  // namespace woodward
