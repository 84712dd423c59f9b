// What a node can be that glTF has no word for. docs/extras.md says how a file spells each.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace woodward {

/// Each zone takes one of 32 bits, and the world outside them all takes the last.
inline constexpr size_t maxZones = 31;
inline constexpr size_t maxPortals = 1024;
inline constexpr size_t maxProbes = 256;
inline constexpr size_t maxFogVolumes = 256;

/// A box around a node's origin, which moves, scales and hides with the node.
struct NodeBox {
    uint32_t node = 0;
    glm::vec3 halfSize{1};
};

/// Surfaces in the box reflect the scene as it is seen from the middle, laid on the box's walls.
struct Probe {
    NodeBox box;
    float blend = 0.2f;  ///< Beyond its walls it fades out, over this share of its shortest half size.
};

/// A material projected down -Z onto the surfaces in the box that face +Z. +Y is the top of its images.
/// Its alpha, times each of the three strengths, says how much of the surface's own value it replaces.
struct Decal {
    NodeBox box;
    uint32_t material = 0;
    float color = 1;   ///< Base colour and metalness.
    float normal = 1;  ///< Without a normal texture it flattens the surface's own.
    float roughness = 1;
};

/// A room: light and sight enter and leave it through portals alone.
struct Zone {
    NodeBox box;
};

/// An opening in the node's XY plane, between the zones that it touches. Hiding the node shuts it.
struct Portal {
    uint32_t node = 0;
    glm::vec2 halfSize{1};
};

/// Fog in a box, on top of the fog that is everywhere.
struct FogVolume {
    NodeBox box;
    float density = 0.1f;  ///< Extinction per metre.
    glm::vec3 albedo{1};
    float edge = 0.3f;  ///< The share of each half size over which it thins out towards the walls.
};

enum class ParticleKind : uint8_t {
    Smoke,  ///< Soft, lit puffs.
    Spark,  ///< Glowing points.
    Rain,   ///< Thin streaks along their motion.
    Snow,
};

inline constexpr uint32_t maxParticles = 1 << 20;  ///< In a whole scene.

/// Particles that are born evenly in a box, and born again when their life ends.
struct Emitter {
    NodeBox box;
    ParticleKind kind = ParticleKind::Smoke;
    uint32_t count = 64;           ///< Alive at any moment.
    float lifetime = 4;            ///< Seconds.
    glm::vec3 velocity{0, 1, 0};   ///< At birth, along the node's axes.
    float spread = 0.2f;           ///< The most random speed that is added to it.
    glm::vec3 acceleration{0};     ///< In world space.
    glm::vec2 radius{0.1f, 0.5f};  ///< At birth and at death.
    glm::vec4 color{1};            ///< Albedo, and opacity at a particle's middle.
    glm::vec3 emission{0};         ///< Radiance.
};

}  // namespace woodward
