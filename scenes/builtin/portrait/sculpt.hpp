// The head as a signed distance. Everything here is in millimetres from the point between the ears at the height of
// the eyes, and the face looks along +Z. The head is symmetric, and one-sided things are given for +X.
#pragma once

#include <glm/glm.hpp>

namespace woodward::portrait {

inline constexpr glm::vec3 eyeCentre(31.5f, 0, 61.5f);
inline constexpr float eyeRadius = 14.5f;

/// The whole head, with its neck.
float headDistance(glm::vec3 point);
/// The cranium and the masses of the face, without its features.
float skullDistance(const glm::vec3& point);
float earDistance(const glm::vec3& point);

/// The edges of the lids and of the lips, seen from the front.
struct Outline {
    float lower;
    float middle;
    float upper;
};

inline constexpr float innerCanthus = 17.2f;
inline constexpr float outerCanthus = 45;
inline constexpr float mouthCorner = 24;

Outline lidsAt(float x);
Outline lipsAt(float x);
/// From the edge of the eye's opening, seen from the front.
float openingDistance(const glm::vec2& point);

/// The middle line of a brow, from its head at 0 to its tail at 1: X, Y and half its height.
glm::vec3 browAt(float share);
/// The height at which hair begins, at an angle around the head that is 0 in front and pi behind.
float hairlineAt(float azimuth);

}  // namespace woodward::portrait
