#pragma once

#include "renderer/view.hpp"

namespace woodward {

/// Bounds a skinned or morphed primitive in any pose, without reading its vertices again.
class DeformedBounds {
public:
    explicit DeformedBounds(const Primitive& primitive);

    /// A skinned primitive follows its joints, and ignores `worldFromMesh`.
    [[nodiscard]] Box in(const Pose& pose, uint32_t node, const glm::dmat4& worldFromMesh,
                         const WorldScale& world) const;

private:
    Box rest_;
    std::vector<Box> byJoint_;   // Around the vertices that each joint pulls.
    std::vector<Box> byTarget_;  // Around the displacements of each morph target.
};

}  // namespace woodward
