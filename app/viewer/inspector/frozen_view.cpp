#include "app/viewer/inspector/frozen_view.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "renderer/debug/gpu.hpp"
#include "renderer/gl/read_back.hpp"
#include "renderer/lights/scene_lights.hpp"

namespace woodward {
namespace {

void addCircle(std::vector<Wire>& wires, const glm::dvec3& centre, const glm::dvec3& axis, double radius) {
    constexpr int sides = 32;
    const glm::dvec3 u =
        glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0)));
    const auto at = [&](int corner) {
        const double angle = glm::two_pi<double>() * corner / sides;
        return centre + radius * (std::cos(angle) * u + std::sin(angle) * glm::cross(axis, u));
    };
    for (int side = 0; side < sides; ++side) wires.push_back({at(side), at(side + 1)});
}

std::vector<Wire> wiresBetween(const Quad& near, const Quad& far) {
    std::vector<Wire> wires;
    for (size_t i = 0; i < near.size(); ++i) {
        const size_t next = (i + 1) % near.size();
        wires.insert(wires.end(), {{near[i], near[next]}, {far[i], far[next]}, {near[i], far[i]}});
    }
    return wires;
}

}  // namespace

FrozenView::FrozenView(const CameraPasses& camera, const Pose& pose, const WorldScale& world)
    : view_(camera.frame.view),
      grid_(camera.grid),
      worldFromView_(view_.worldFromView),
      typicalDepth_(world.bounds.radius()),
      counts_(glm::compMul(grid_.cells)),
      countBuffer_(counts_.size() * sizeof(uint32_t)) {
    worldFromView_[3] += glm::dvec4(world.origin, 0);
    for (const Light& light : pose.lights()) {
        Lamp& lamp = lamps_.emplace_back(Lamp{light, worldFromLamp(light, pose, world)});
        if (!pose.visible(light.node) || light.intensity == 0) lamp.light.range.reset();
    }
    FrameGraph& graph = camera.frame.graph;
    graph.addCompute(
        {.name = "inspector: freeze",
         .description = "Keeps the number of lights in each cluster.",
         .accesses = {camera.lighting.reads, writeStorage(gpu::frozenCountsSlot, graph.import(countBuffer_))},
         .servesLaterFrames = true},
        {.compute = "debug/count_lights.comp", .defines = camera.lighting.defines}, counts_.size());
}

void FrozenView::read(const gl::Texture& depth) {
    std::vector<float> depths = gl::readFloats(depth).values;
    std::erase(depths, 0.0f);
    if (!depths.empty()) {
        const auto typical = depths.begin() + std::ssize(depths) * 3 / 4;
        std::ranges::nth_element(depths, typical);
        typicalDepth_ = *typical;
    }
    glGetNamedBufferSubData(countBuffer_.name(), 0, GLsizeiptr(std::span(counts_).size_bytes()), counts_.data());
}

void FrozenView::addTint(const CameraPasses& camera, std::optional<glm::uvec3> marked) const {
    const Frame& frame = camera.frame;
    const gpu::FrozenCamera frozen{view_.steadyClipFromWorld, -glm::row(view_.viewFromWorld, 2),
                                   marked ? indexOf(*marked) : gpu::none};
    frame.addScreenPass({.name = "inspector: frozen clusters",
                         .description = "Tints each surface by its cluster of the frozen camera.",
                         .accesses = {frame.parameters(frozen), frame.graph.constants(gpu::clusterGridSlot, grid_),
                                      sample(gpu::depthSlot, camera.prepass.depth),
                                      readStorage(gpu::frozenCountsSlot, frame.graph.import(countBuffer_)),
                                      writeImage(gpu::resultSlot, camera.display)}},
                        {.compute = "debug/frozen_clusters.comp"});
}

double FrozenView::sliceStart(uint32_t slice) const {
    return slice == 0 ? 0 : grid_.start + grid_.spread * (std::exp2(double(slice) * grid_.growth) - 1);
}

glm::dvec3 FrozenView::cornerAt(glm::uvec3 cell) const {
    const glm::dvec2 pixel = glm::dvec2(cell) / glm::dvec2(cells()) * glm::dvec2(view_.size);
    const glm::dvec2 across = pixel * glm::dvec2(view_.rayScale) + glm::dvec2(view_.rayOffset);
    const double depth = sliceStart(cell.z);
    return glm::dmat4(view_.worldFromView) * glm::dvec4(view_.orthographic != 0 ? across : across * depth, -depth, 1);
}

Quad FrozenView::front(glm::uvec3 first, glm::uvec2 count) const {
    return {cornerAt(first), cornerAt(first + glm::uvec3(count.x, 0, 0)), cornerAt(first + glm::uvec3(count, 0)),
            cornerAt(first + glm::uvec3(0, count.y, 0))};
}

std::vector<Wire> FrozenView::blockWires(glm::uvec3 first, glm::uvec3 count) const {
    return wiresBetween(front(first, count), front(first + glm::uvec3(0, 0, count.z), count));
}

std::vector<Wire> FrozenView::lightWires(size_t light, const glm::dvec3& eye) const {
    const Lamp& lamp = lamps_[light];
    if (!lamp.light.range || lamp.light.type == LightType::Directional) return {};
    const double range = *lamp.light.range;
    const glm::dvec3 apex(lamp.worldFromLamp[3]);
    const auto rectangle = [&](glm::dvec2 half, double depth) {
        const auto at = [&](double x, double y) { return glm::dvec3(lamp.worldFromLamp * glm::dvec4(x, y, depth, 1)); };
        return Quad{at(-half.x, -half.y), at(half.x, -half.y), at(half.x, half.y), at(-half.x, half.y)};
    };
    if (lamp.light.type == LightType::Projector)
        return wiresBetween(rectangle(lamp.light.halfSize, 0), rectangle(lamp.light.halfSize, range));

    std::vector<Wire> wires;
    if (lamp.light.type == LightType::Spot) {
        const glm::dvec3 axis(lamp.worldFromLamp[2]);
        const double radius = range * std::sin(lamp.light.outerConeAngle);
        const double depth = range * std::cos(lamp.light.outerConeAngle);
        addCircle(wires, apex + axis * depth, axis, radius);
        for (const glm::dvec3& onRim : rectangle(glm::dvec2(radius / std::numbers::sqrt2), depth))
            wires.push_back({apex, onRim});
        return wires;
    }
    // A sphere has a silhouette only from outside. From inside, its equator stands for it.
    const double distance = glm::distance(eye, apex);
    if (distance <= range) {
        addCircle(wires, apex, {0, 1, 0}, range);
    } else {
        const double sine = range / distance;
        const glm::dvec3 toEye = (eye - apex) / distance;
        addCircle(wires, apex + toEye * range * sine, toEye, range * std::sqrt(1 - sine * sine));
    }
    return wires;
}

std::vector<glm::dvec2> projectClipped(const gpu::View& view, std::span<const glm::dvec3> corners) {
    std::vector<glm::dvec4> polygon;
    for (const glm::dvec3& corner : corners)
        polygon.push_back(glm::dmat4(view.steadyClipFromWorld) * glm::dvec4(corner, 1));
    // Sutherland and Hodgman. The four sides also cut off all that is behind the eye.
    for (const glm::dvec4 side : {glm::dvec4(1, 0, 0, 1), {-1, 0, 0, 1}, {0, 1, 0, 1}, {0, -1, 0, 1}}) {
        const std::vector<glm::dvec4> uncut = std::exchange(polygon, {});
        for (size_t i = 0; i < uncut.size(); ++i) {
            const glm::dvec4& next = uncut[(i + 1) % uncut.size()];
            const double from = glm::dot(side, uncut[i]);
            const double to = glm::dot(side, next);
            const bool returnsAlongWire = uncut.size() == 2 && i == 1;
            if (from > 0) polygon.push_back(uncut[i]);
            if ((from > 0) != (to > 0) && !returnsAlongWire)
                polygon.push_back(glm::mix(uncut[i], next, from / (from - to)));
        }
    }
    std::vector<glm::dvec2> places;
    for (const glm::dvec4& clip : polygon) {
        if (clip.w <= 0) return {};
        places.push_back(glm::dvec2(clip) / clip.w * glm::dvec2(0.5, -0.5) + 0.5);
    }
    return places;
}

}  // namespace woodward
