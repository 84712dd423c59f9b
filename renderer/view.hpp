#pragma once

#include "renderer/gpu.hpp"
#include "scenes/viewpoint.hpp"

namespace woodward {

/// The GPU's floats measure from `origin`, so that a scene far from the true origin loses no precision.
struct WorldScale {
    glm::dvec3 origin{0};
    Box bounds;  ///< Of the scene, from `origin`. Never empty.

    explicit WorldScale(const Box& sceneBounds);

    [[nodiscard]] Box sceneBounds() const { return {bounds.min + origin, bounds.max + origin}; }
    [[nodiscard]] glm::dmat4 shifted(glm::dmat4 matrix) const {
        matrix[3] -= glm::dvec4(origin, 0);
        return matrix;
    }
};

/// Where in the pixel and on the lens a frame takes its sample.
struct ViewSample {
    glm::dvec2 jitter{0};  ///< Pixels from the centre, y down.
    glm::dvec2 lens{0};    ///< Metres from the centre, in view space.
    double focusDistance = 1;
};

/// View::sampleVariance where a pixel has one sample.
inline constexpr float wholePixelVariance = 0.32f;

/// Fills in the camera of a frame. Depth is reversed, and reaches infinity unless the viewpoint has a far plane.
gpu::View makeView(const Viewpoint& viewpoint, const Viewpoint& previous, const ViewSample& sample, glm::ivec2 size,
                   const WorldScale& world);

/// An affine transform as the rows that shaders take.
inline glm::mat3x4 affineRows(const glm::dmat4& matrix) {
    return {glm::transpose(matrix)};
}

}  // namespace woodward
