// A scene as plain data, in glTF's units: metres, +Y up, candela and lux.
// Importers validate it once: every index is in range and every number finite, so nothing later checks again.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scenes/animation/clip.hpp"
#include "scenes/fixtures.hpp"
#include "scenes/image/image.hpp"
#include "scenes/material.hpp"
#include "scenes/mesh.hpp"

namespace woodward {

/// Clusters list lights, decals, probes and zones by 16-bit indices, so this bounds all of them together.
inline constexpr size_t maxLights = 65535;

/// Doubles keep a small model exact far from the origin.
struct Transform {
    glm::dvec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
};

struct Node {
    std::string name;
    std::optional<uint32_t> parent;  ///< Always an earlier node.
    Transform transform;
    std::optional<glm::dmat4> matrix;  ///< Takes the place of `transform`, which no clip then animates.
    bool visible = true;               ///< A hidden node hides the meshes and lights at and below it.

    std::optional<uint32_t> mesh;
    std::optional<uint32_t> skin;  ///< Skinned primitives follow their joints alone, and ignore this node's place.
    std::vector<float> morphWeights;
    std::vector<glm::mat4> instances;  ///< If any, the mesh is drawn once under each instead of once at the node.
};

/// The skin that places one of a node's primitives, if any does.
inline std::optional<uint32_t> skinOf(const Primitive& primitive, const Node& node) {
    return primitive.jointsPerVertex > 0 ? node.skin : std::nullopt;
}

struct Skin {
    std::vector<uint32_t> joints;          ///< Nodes.
    std::vector<glm::mat4> jointFromMesh;  ///< The inverse bind matrix of each joint.
};

enum class Projection : uint8_t { Perspective, Orthographic };

/// A camera placed at a node. It looks down -Z with +Y up, and ignores the node's scale.
struct Camera {
    std::string name;
    uint32_t node = 0;
    Projection projection = Projection::Perspective;
    float verticalFov = 0.8f;  ///< Radians, perspective only.
    glm::vec2 halfSize{1};     ///< Metres, orthographic only.
    float near = 0.1f;
    std::optional<float> far;  ///< Orthographic cameras always have one.
};

enum class LightType : uint8_t {
    Directional,
    Point,
    Spot,
    Projector,  ///< A directional light confined to a box, which starts at the node and is `range` long.
};

/// A light placed at a node. It shines down -Z, and ignores the node's scale.
struct Light {
    std::string name;
    uint32_t node = 0;
    LightType type = LightType::Point;
    glm::vec3 color{1};
    float intensity = 1;         ///< Candela, or lux if its rays are parallel.
    std::optional<float> range;  ///< Empty: it reaches everywhere.
    float innerConeAngle = 0;    ///< Radians from the axis.
    float outerConeAngle = glm::quarter_pi<float>();
    glm::vec2 halfSize{1};          ///< Of a projector's beam, in metres.
    std::optional<uint32_t> image;  ///< The sRGB slide of a projector or a spot, with +Y at its top.
    bool castsShadows = true;
};

struct Scene {
    std::string name;
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<ByteImage> images;  ///< RGBA.
    std::vector<Skin> skins;
    std::vector<Camera> cameras;
    std::vector<Light> lights;
    std::vector<Probe> probes;
    std::vector<Decal> decals;  ///< Later ones cover earlier ones.
    std::vector<Zone> zones;
    std::vector<Portal> portals;
    std::vector<FogVolume> fogVolumes;
    std::vector<Emitter> emitters;
    std::vector<Clip> clips;
    /// The format's exporters write a modelling tool's stock camera, whether or not it was ever aimed at anything.
    bool camerasMayBeStock = false;

    std::optional<FloatImage> environment;        ///< The scene's own sky: equirectangular RGBA radiance.
    std::map<std::string, std::string> settings;  ///< What the scene asks for, as `--set` would spell it.

    std::vector<std::string> sceneNames;    ///< Every scene of the file; one of them was imported.
    std::vector<std::string> variantNames;  ///< Every material variant of the file.
    std::vector<std::string> warnings;      ///< What the import left out or replaced, a line each.
};

}  // namespace woodward
