#include "renderer/lights/zones.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace woodward {
namespace {

static_assert(maxZones == gpu::outsideZone);

bool has(uint32_t zones, size_t zone) {
    return (zones >> zone & 1) != 0;
}

bool holds(const PlacedBox& outer, const PlacedBox& inner) {
    const Box box = Box{glm::dvec3(-1), glm::dvec3(1)}.transformed(outer.boxFromWorld * inner.worldFromBox);
    return inner.present && glm::compMax(glm::max(-box.min, box.max)) <= 1 + gpu::zoneMargin;
}

}  // namespace

Zones::Zones(const Pose& pose, const WorldScale& world) {
    for (const Zone& zone : pose.scene().zones) boxes_.emplace_back(zone.box, pose, world);
    for (const PlacedBox& inner : boxes_) {
        uint32_t& outers = around_.emplace_back();
        for (size_t zone = 0; zone < boxes_.size(); ++zone)
            outers |= uint32_t(holds(boxes_[zone], inner) && !holds(inner, boxes_[zone])) << zone;
    }
    for (const Portal& portal : pose.scene().portals) {
        if (!pose.visible(portal.node)) continue;
        const glm::dmat4 place = world.shifted(pose.worldFromNode(portal.node));
        const glm::dvec3 centre(place[3]);
        const glm::dvec3 x = glm::dvec3(place[0]) * double(portal.halfSize.x);
        const glm::dvec3 y = glm::dvec3(place[1]) * double(portal.halfSize.y);
        const glm::dvec3 normal = glm::cross(x, y);
        if (normal == glm::dvec3(0)) continue;

        Opening opening{{centre - x - y, centre + x - y, centre + x + y, centre - x + y}};
        for (const glm::dvec3& corner : opening.corners) opening.bounds.grow(corner);
        // Zones may stop short of the middle of a thick wall.
        const glm::dvec3 step = glm::normalize(normal) * std::min(glm::length(x), glm::length(y));
        for (const double side : {-1.0, 1.0}) opening.zones |= at(centre + side * step);
        for (const double steps : {-0.1, 0.1}) opening.gap |= at(centre + steps * step);
        opening.zones |= opening.gap & ~(1u << gpu::outsideZone);
        openings_.push_back(opening);
    }
}

uint32_t Zones::at(const glm::dvec3& point) const {
    uint32_t inside = 0;
    uint32_t replaced = 0;
    uint32_t nearly = 1u << gpu::outsideZone;
    for (size_t zone = 0; zone < boxes_.size(); ++zone) {
        const double outwardness = boxes_[zone].outwardness(point);
        inside |= uint32_t(outwardness <= 1) << zone;
        replaced |= outwardness <= 1 ? around_[zone] : 0;
        nearly |= uint32_t(outwardness <= 1 + gpu::zoneMargin) << zone;
    }
    return inside != 0 ? inside & ~replaced : nearly;
}

uint32_t Zones::flood(uint32_t zones, const glm::dvec3& point, double reach) const {
    for (uint32_t before = 0; before != zones;) {
        before = zones;
        for (const Opening& opening : openings_) {
            const double distance = glm::distance(point, glm::clamp(point, opening.bounds.min, opening.bounds.max));
            if ((opening.zones & zones) != 0 && distance <= reach) zones |= opening.zones;
        }
    }
    return zones;
}

gpu::ZoneSight Zones::openSight(const ScreenWindow& window) {
    gpu::ZoneSight sight{.visible = ~0u};
    sight.windows[gpu::outsideZone] = {window.min, window.max};
    return sight;
}

gpu::ZoneSight Zones::sightOf(const gpu::View& view) const {
    // An orthographic camera has no one place, and is mostly used to cut buildings open.
    if (boxes_.empty() || view.orthographic != 0) return openSight();

    // The near plane can poke through a wall.
    const glm::dmat4 worldFromView = view.worldFromView;
    const double near = view.depthTerms.x / (1 + view.depthTerms.y);
    uint32_t home = at(worldFromView[3]);
    for (const glm::vec2 corner : {glm::vec2(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
        const glm::dvec2 across = corner * glm::vec2(view.size) * view.rayScale + view.rayOffset;
        home |= at(worldFromView * glm::dvec4(across * near, -near, 1));
    }
    std::array<ScreenWindow, maxZones + 1> windows;
    for (size_t zone = 0; zone < windows.size(); ++zone) {
        if (has(home, zone)) windows[zone] = ScreenWindow::whole();
    }

    std::vector<std::pair<ScreenWindow, uint32_t>> inView;
    for (const Opening& opening : openings_) {
        const ScreenWindow window = ScreenWindow::around(opening.corners, view.clipFromWorld);
        if (!window.empty()) inView.emplace_back(window, opening.zones | opening.gap);
    }
    for (bool grew = true; std::exchange(grew, false);) {
        for (const auto& [frame, zones] : inView) {
            ScreenWindow seen;
            for (uint32_t rest = zones; rest != 0; rest &= rest - 1)
                seen.grow(frame.within(windows[std::countr_zero(rest)]));
            for (uint32_t rest = zones; rest != 0; rest &= rest - 1) grew |= windows[std::countr_zero(rest)].grow(seen);
        }
    }

    gpu::ZoneSight sight{.zoneCount = uint32_t(boxes_.size())};
    for (size_t zone = 0; zone < windows.size(); ++zone) {
        if (zone < boxes_.size()) sight.boxFromWorld[zone] = affineRows(boxes_[zone].boxFromWorld);
        sight.windows[zone] = {windows[zone].min, windows[zone].max};
        sight.visible |= uint32_t(!windows[zone].empty()) << zone;
    }
    return sight;
}

}  // namespace woodward
