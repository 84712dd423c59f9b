// Assembles a scene in code: shapes into models, models onto nodes, and motion into one looping clip.
#pragma once

#include <functional>
#include <map>

#include "scenes/scene.hpp"

namespace woodward {

/// A place, turned by `yaw` radians about the Y axis.
Transform at(const glm::vec3& position, float yaw = 0);

/// A mesh in the making, with one primitive for each material.
class Model {
public:
    /// Shapes of one material must all have vertex colours, or none.
    void add(uint32_t material, const Primitive& shape);
    [[nodiscard]] Mesh finish(std::string name) &&;

private:
    std::map<uint32_t, Primitive> parts_;
};

/// The functions that add something return its index in the scene.
class Stage {
public:
    /// The one clip has the scene's name.
    Stage(const std::string& name, double loopSeconds);

    uint32_t addImage(ByteImage image);
    uint32_t addMaterial(Material material);
    /// A material that gives off `radiance` and reflects little. Equal radiances share one.
    uint32_t glow(const glm::vec3& radiance);
    uint32_t addMesh(std::string name, Model model);

    uint32_t addNode(Node node);
    /// A node that draws a mesh, and has its name.
    uint32_t place(uint32_t mesh, const Transform& transform = {}, std::optional<uint32_t> parent = {});
    /// A box along the axes, on a node of its own.
    NodeBox addBox(std::string name, const glm::vec3& centre, const glm::vec3& halfSize,
                   std::optional<uint32_t> parent = {});
    /// Gives the light a node of its own below `parent`.
    void addLight(Light light, uint32_t parent, const glm::vec3& position, const glm::vec3& direction = {0, -1, 0});
    /// Returns the camera's node.
    uint32_t addCamera(const std::string& name, const glm::vec3& eye, const glm::vec3& target, float fovDegrees,
                       std::optional<uint32_t> parent = {});
    /// A camera whose eye and target each circle smoothly through their list of places, once in a loop.
    void addCameraMove(const std::string& name, const std::vector<glm::vec3>& eyes,
                       const std::vector<glm::vec3>& targets, float fovDegrees);

    /// Keys a node's translation and rotation. The phase runs from 0 to 1 over the loop, whose end is its start.
    void animate(uint32_t node, int keys, const std::function<Transform(double phase)>& motion);
    /// Swings a node about its own X and Z axes by up to `reach` radians, `swings` times in a loop.
    void sway(uint32_t node, const glm::vec2& reach, int swings);

    /// For what needs no help, such as fixtures and settings.
    Scene& scene() { return scene_; }
    [[nodiscard]] Scene finish() && { return std::move(scene_); }

private:
    void addChannel(const NodeTarget& target, Curve curve);

    Scene scene_;
    std::map<std::array<float, 3>, uint32_t> glows_;
};

}  // namespace woodward
