// Zones and portals, after Luebke and Georges, "Portals and Mirrors" (1995).
#pragma once

#include <array>

#include "renderer/geometry/boxes.hpp"

namespace woodward {

/// The rooms of a pose, and the open portals between them. Sets of zones have a bit for each.
class Zones {
public:
    Zones() = default;
    Zones(const Pose& pose, const WorldScale& world);

    [[nodiscard]] std::span<const PlacedBox> boxes() const { return boxes_; }

    /// The zones that wholly hold one, which it takes the place of.
    [[nodiscard]] uint32_t around(size_t zone) const { return around_[zone]; }
    /// The zones that hold a point, as zonesAt() in lights/receiver.glsl finds them.
    [[nodiscard]] uint32_t at(const glm::dvec3& point) const;
    /// Those zones, and all that lie beyond portals within `reach` of a point.
    [[nodiscard]] uint32_t flood(uint32_t zones, const glm::dvec3& point, double reach) const;

    /// What a camera sees through the portals.
    [[nodiscard]] gpu::ZoneSight sightOf(const gpu::View& view) const;
    /// Hides no zone, and shows all through one part of the screen.
    static gpu::ZoneSight openSight(const ScreenWindow& window = ScreenWindow::whole());

private:
    struct Opening {
        std::array<glm::dvec3, 4> corners;
        Box bounds;
        uint32_t zones = 0;  // On its two sides.
        uint32_t gap =
            0;  // Whatever lies between those, in a thick wall. Sight reaches it, but light does not pass on.
    };

    std::vector<PlacedBox> boxes_;
    std::vector<uint32_t> around_;
    std::vector<Opening> openings_;
};

}  // namespace woodward
