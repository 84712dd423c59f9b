#pragma once

#include <array>

#include "renderer/debug/camera_passes.hpp"
#include "renderer/view.hpp"

namespace woodward {

/// A line in the GPU's world space.
using Wire = std::array<glm::dvec3, 2>;
/// Corners in order round it.
using Quad = std::array<glm::dvec3, 4>;

/// The clusters and lights of one frame, kept so that a camera can look at them from elsewhere.
class FrozenView {
public:
    /// Adds to the frame the pass that counts each cluster's lights. It must stay in place while that frame runs.
    FrozenView(const CameraPasses& camera, const Pose& pose, const WorldScale& world);
    /// Once that frame has been queued, with its output `depth`. Waits for the device.
    void read(const gl::Texture& depth);

    /// Tints the surfaces of a frame by the frozen clusters that hold them.
    void addTint(const CameraPasses& camera, std::optional<glm::uvec3> marked) const;

    /// In the scene's own space, where all else here is in the GPU's.
    [[nodiscard]] const glm::dmat4& worldFromView() const { return worldFromView_; }
    /// Most of what the frozen camera saw is nearer than this.
    [[nodiscard]] double typicalDepth() const { return typicalDepth_; }
    [[nodiscard]] glm::uvec3 cells() const { return grid_.cells; }
    [[nodiscard]] uint32_t lightsIn(glm::uvec3 cell) const { return counts_[indexOf(cell)]; }
    /// The view depth at which a slice starts. The last one, which has no end, is cut off where lights stop.
    [[nodiscard]] double sliceStart(uint32_t slice) const;
    /// The side of a block of clusters that faces the frozen camera.
    [[nodiscard]] Quad front(glm::uvec3 first, glm::uvec2 count) const;
    [[nodiscard]] std::vector<Wire> blockWires(glm::uvec3 first, glm::uvec3 count) const;
    /// The outline of where a light reaches, as seen from `eye`. One with no range has none.
    [[nodiscard]] std::vector<Wire> lightWires(size_t light, const glm::dvec3& eye) const;

    struct Lamp {
        Light light;
        glm::dmat4 worldFromLamp;
    };
    [[nodiscard]] const std::vector<Lamp>& lamps() const { return lamps_; }

private:
    [[nodiscard]] uint32_t indexOf(glm::uvec3 cell) const { return (cell.z * cells().y + cell.y) * cells().x + cell.x; }
    [[nodiscard]] glm::dvec3 cornerAt(glm::uvec3 cell) const;

    gpu::View view_;
    gpu::ClusterGrid grid_;
    glm::dmat4 worldFromView_;
    double typicalDepth_;
    std::vector<Lamp> lamps_;
    std::vector<uint32_t> counts_;
    gl::Buffer countBuffer_;
};

/// The part of a polygon, or of a wire, that a view sees: from 0 to 1 across and down its picture.
std::vector<glm::dvec2> projectClipped(const gpu::View& view, std::span<const glm::dvec3> corners);

}  // namespace woodward
