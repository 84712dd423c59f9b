#pragma once

#include "renderer/geometry/deformed_bounds.hpp"
#include "renderer/geometry/deformer.hpp"

namespace woodward {

/// Every placement of every primitive. Those that the clip can move come first, and only they are touched again.
class Instances {
public:
    /// The deformer must have been updated for the pose.
    Instances(const Pose& pose, const WorldScale& world, const MeshBuffers& meshes, const Deformer& deformer);

    /// Steps to the next frame: what was current becomes previous, unless this is a cut.
    /// Returns whether any instance has turned into its mirror image, which changes how it is drawn.
    bool update(const Pose& pose, const WorldScale& world, const Deformer& deformer, bool cut);

    [[nodiscard]] std::span<const gpu::Instance> records() const { return records_; }
    [[nodiscard]] size_t movingCount() const { return movingCount_; }
    [[nodiscard]] const gl::Buffer& buffer() const { return buffer_; }
    [[nodiscard]] const gl::Buffer& boxBuffer() const { return boxBuffer_; }
    [[nodiscard]] Box boundsOf(size_t instance) const;

    /// Boxes around all that the last update changed, before and after.
    [[nodiscard]] std::span<const Box> disturbed() const { return disturbed_; }

private:
    struct Placement {
        uint32_t node;
        uint32_t anchor;                  // The node, or a joint of its skin.
        const glm::mat4* anchorFromMesh;  // For a joint, or for one of the node's instances.
        bool skinned;
        const Box* restBounds;
        std::optional<uint32_t> deformJob;
        const DeformedBounds* deformedBounds;
    };

    void place(size_t instance, const Pose& pose, const WorldScale& world, const Deformer& deformer);
    void addNode(uint32_t index, const Scene& scene, const MeshBuffers& meshes, const Deformer& deformer);

    std::vector<Placement> placements_;
    std::vector<gpu::Instance> records_;
    std::vector<gpu::InstanceBox> boxes_;
    std::map<uint32_t, DeformedBounds> deformedBounds_;  // By primitive.
    std::vector<Box> disturbed_;
    size_t movingCount_ = 0;
    gl::Buffer buffer_, boxBuffer_;
};

}  // namespace woodward
