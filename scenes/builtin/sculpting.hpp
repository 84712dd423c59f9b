// Clay for shapes that are given by a signed distance, which is negative inside. The blends are Quilez's.
#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace woodward::sculpting {

/// The union of two shapes, with a fillet where they come within `reach` of each other.
inline float joined(float a, float b, float reach) {
    const float overlap = std::max(reach - std::abs(a - b), 0.0f) / reach;
    return std::min(a, b) - overlap * overlap * overlap * reach / 6;
}

inline float shared(float a, float b, float reach) {
    return -joined(-a, -b, reach);
}

inline float carved(float shape, float hollow, float reach) {
    return shared(shape, -hollow, reach);
}

/// An ellipse or ellipsoid. The distance is exact only at the surface.
template <class Vector>
float oval(const Vector& point, const Vector& centre, const Vector& radii) {
    const Vector scaled = (point - centre) / radii;
    const float size = glm::length(scaled) + 1e-9f;
    return (size - 1) * size / (glm::length(scaled / radii) + 1e-9f);
}

/// A rod with round ends, each of which has its radius in w.
inline float limb(const glm::vec3& point, const glm::vec4& from, const glm::vec4& to) {
    const glm::vec3 axis(to - from);
    const float along = glm::clamp(glm::dot(point - glm::vec3(from), axis) / glm::dot(axis, axis), 0.0f, 1.0f);
    const glm::vec4 nearest = glm::mix(from, to, along);
    return glm::distance(point, glm::vec3(nearest)) - nearest.w;
}

/// A bell that is 1 at its middle, a third at one radius, and nothing from two.
inline float bell(float squaredRadii) {
    const float rest = std::max(1 - squaredRadii / 4, 0.0f);
    return rest * rest * rest * rest;
}

inline float bump(float value, float centre, float radius) {
    return bell((value - centre) * (value - centre) / (radius * radius));
}

template <class Vector>
float bump(const Vector& point, const Vector& centre, const Vector& radii) {
    const Vector scaled = (point - centre) / radii;
    return bell(glm::dot(scaled, scaled));
}

/// A cubic B-spline that starts on the first of its evenly spaced values at 0, and ends on the last at 1.
template <class Values>
auto spline(const Values& values, float share) {
    const int last = int(std::size(values)) - 1;
    const float place = glm::clamp(share, 0.0f, 1.0f) * float(last);
    const int i = std::min(int(place), last - 1);
    const float t = place - float(i);
    const float s = 1 - t;
    const auto before = i > 0 ? values[i - 1] : 2.0f * values[0] - values[1];
    const auto after = i + 1 < last ? values[i + 2] : 2.0f * values[last] - values[last - 1];
    return (s * s * s * before + (4 + t * t * (3 * t - 6)) * values[i] + (4 + s * s * (3 * s - 6)) * values[i + 1] +
            t * t * t * after) /
           6.0f;
}

}  // namespace woodward::sculpting
