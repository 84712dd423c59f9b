#pragma once

#include "scenes/builtin/stage.hpp"

namespace woodward::street {

// Linear colours of light.
inline constexpr glm::vec3 warmWhite(1, 0.66f, 0.36f);
inline constexpr glm::vec3 coolWhite(0.62f, 0.82f, 1);
inline constexpr glm::vec3 amber(1, 0.38f, 0.06f);
inline constexpr glm::vec3 red(1, 0.02f, 0.02f);
inline constexpr glm::vec3 pink(1, 0.06f, 0.36f);
inline constexpr glm::vec3 violet(0.42f, 0.14f, 1);
inline constexpr glm::vec3 blue(0.05f, 0.3f, 1);
inline constexpr glm::vec3 cyan(0.04f, 0.72f, 1);
inline constexpr glm::vec3 green(0.08f, 1, 0.42f);

inline constexpr std::array<glm::vec3, 2> lanternColors{{{1, 0.1f, 0.03f}, {1, 0.34f, 0.06f}}};

/// The materials that the parts of the street share. Textured ones expect shapes::tiled.
struct Palette {
    uint32_t asphalt;
    uint32_t roadPaint;
    uint32_t paving;
    std::array<uint32_t, 4> bricks;
    uint32_t stone;
    uint32_t iron;
    uint32_t steel;
    uint32_t rubber;
    uint32_t darkGlass;
    uint32_t shopGlass;
    uint32_t mirror;
    uint32_t rooms;                    ///< Reads roomImage.
    uint32_t towers;                   ///< Reads towerImage.
    std::array<uint32_t, 2> lanterns;  ///< Glow in lanternColors, and read lanternImage.
    uint32_t matte;                    ///< White, for shapes::tinted.
    uint32_t gloss;                    ///< Likewise.
};

Palette makePalette(Stage& stage);

}  // namespace woodward::street
