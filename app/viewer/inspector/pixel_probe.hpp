#pragma once

#include <array>

#include "renderer/debug/camera_passes.hpp"
#include "renderer/debug/gpu.hpp"
#include "renderer/view.hpp"

namespace woodward {

/// As lights/receiver.glsl numbers them.
enum class LightExit : uint8_t { Zone, Range, Facing, Shadow, Lit };

struct LightExitName {
    std::string_view name;
    std::string_view meaning;
};
inline constexpr std::array<LightExitName, 5> lightExitNames{{
    {"zone", "It shines in other zones."},
    {"range", "The point is beyond its range, or outside its cone or beam."},
    {"facing", "It is behind the surface."},
    {"shadow", "The point is wholly in its shadow."},
    {"lit", "It lit the point: so many lux, and this share of the direct light that reaches the eye."},
}};

struct PixelReport {
    glm::ivec2 pixel{0};
    std::optional<gpu::PixelRecord> surface;  ///< Empty where no opaque surface is.
    glm::dvec3 position{0};                   ///< In the scene's own space.
    std::vector<gpu::LightRecord> lights;     ///< In the order of the loop.
};

/// Follows one pixel through the light loop.
class PixelProbe {
public:
    /// Adds its pass to a frame. `place` runs from 0 to 1 across and down the picture.
    void addPass(const CameraPasses& camera, const WorldScale& world, glm::dvec2 place);
    /// Once that frame has been queued. Waits for the device.
    [[nodiscard]] PixelReport read() const;

private:
    gl::Buffer records_;
    glm::ivec2 pixel_{0};
    glm::dvec3 origin_{0};
    bool covered_ = false;
};

}  // namespace woodward
