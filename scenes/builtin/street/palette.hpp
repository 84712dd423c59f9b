#pragma once

#include "scenes/builtin/stage.hpp"

namespace woodward::street {

// Linear colours of light. The night is teal, what people light is warm, and red is the one accent.
inline constexpr glm::vec3 warmWhite(1, 0.6f, 0.28f);
inline constexpr glm::vec3 coolWhite(0.62f, 0.85f, 1);
inline constexpr glm::vec3 amber(1, 0.36f, 0.07f);
inline constexpr glm::vec3 red(1, 0.045f, 0.025f);
inline constexpr glm::vec3 cyan(0.1f, 0.68f, 1);

inline constexpr float neonRadiance = 12;
inline constexpr std::array<glm::vec3, 2> lanternColors{{{1, 0.24f, 0.06f}, {1, 0.45f, 0.14f}}};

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
