// The street's layout in metres. It runs along Z between two squares, and a railway crosses it through an alley.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <array>

namespace woodward::street {

inline constexpr double loopSeconds = 32;
inline constexpr float quarterTurn = glm::half_pi<float>();

// Distances from the middle of the road.
inline constexpr float laneX = 1.8f;
inline constexpr float parkingX = 4.8f;
inline constexpr float kerbX = 6;
inline constexpr float facadeX = 9.5f;

inline constexpr float nearEndZ = 8;
inline constexpr float crossingZ = -2.5f;
inline constexpr float railwayZ = -46;
inline constexpr float farEndZ = -80;
inline constexpr float alleyHalfWidth = 4;
inline constexpr float squareDepth = 26;
inline constexpr float buildingDepth = 14;

inline constexpr float kerbHeight = 0.14f;
inline constexpr float shopHeight = 4.6f;
inline constexpr float railHeight = 8.4f;

/// X and Z.
inline constexpr std::array<glm::vec2, 4> manholes{{{-4, -10.5f}, {3.9f, -29}, {2.9f, 1.5f}, {1.5f, -37}}};

}  // namespace woodward::street
