// Where a scene's mirrors are, and which of them a camera sees.
#pragma once

#include "renderer/geometry/scene_geometry.hpp"
#include "renderer/lights/zones.hpp"

namespace woodward {

/// All the mirrors in one plane. Normals have unit length and point to the camera's side.
struct SeenMirror {
    glm::dvec4 plane;
    glm::dvec4 previousPlane;
    ScreenWindow window;
    double slack = 0;  ///< How far they stray from the plane.
};

class MirrorPlanes {
public:
    MirrorPlanes() = default;
    /// Finds the large flat faces of every instance whose material is a mirror.
    MirrorPlanes(const Scene& scene, const MeshBuffers& meshes, const Instances& instances);

    [[nodiscard]] bool empty() const { return faces_.empty(); }
    /// The `limit` that take most of the screen.
    [[nodiscard]] std::vector<SeenMirror> seenBy(const gpu::View& view, const Instances& instances, const Zones& zones,
                                                 uint32_t visibleZones, size_t limit) const;

    /// In the space of its mesh.
    struct Face {
        glm::dvec4 plane;
        Box bounds;
        double area = 0;
        double unevenness = 0;
        uint32_t instance = 0;
        bool doubleSided = false;
    };

private:
    std::vector<Face> faces_;
};

}  // namespace woodward
