// What tells one shop from another. Its parts are in the coordinates of its building.
#pragma once

#include <string_view>

#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/street/palette.hpp"

namespace woodward::street {

inline constexpr float pillarWidth = 0.6f;
inline constexpr float openingHeight = 3.3f;
inline constexpr float roomDepth = 3.2f;

enum class Interior : uint8_t { Shelves, Counter, Showroom };
enum class SignStyle : uint8_t { Neon, Lightbox, Marquee };

struct Trade {
    std::string_view name;  ///< Over the window.
    std::string_view sign;  ///< Down the sign that juts out.
    SignStyle style;
    glm::vec3 neon;
    Interior interior;
    glm::vec3 lamp;  ///< Its colour, and how bright it is.
    std::optional<glm::vec3> awning;
};

/// Furnishes the room. What is the same in many shops stands on nodes of its own.
void addInterior(Stage& stage, const Palette& palette, uint32_t building, float width, Interior interior,
                 Random& random);

/// A sign with 1 light, which hangs from a bracket at right angles to the wall and reads from both sides.
void addHangingSign(Stage& stage, const Palette& palette, uint32_t building, const glm::vec3& hook, const Trade& trade);

}  // namespace woodward::street
