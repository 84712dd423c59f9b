#include "renderer/lights/scene_lights.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <bit>

#include "renderer/gl/program.hpp"

namespace woodward {
namespace {

static_assert(sizeof(gpu::Light) == sizeof(gpu::BoxRecord));

bool hasBeam(const Light& light) {
    return light.type == LightType::Projector || (light.type == LightType::Spot && light.image);
}

/// How far a light shines, where that must be a number.
double lengthOf(const Light& light, const glm::dvec3& position, const WorldScale& world) {
    return light.range.value_or(4 * (glm::distance(position, world.bounds.centre()) + world.bounds.radius()));
}

/// A projector's box. For a spot, x and y over z run from -1 to 1 across the cone.
PlacedBox beamOf(const Light& light, const Pose& pose, const WorldScale& world) {
    const glm::dmat4 lamp = worldFromLamp(light, pose, world);
    if (light.type == LightType::Spot) {
        const double spread = std::tan(std::clamp(double(light.outerConeAngle), 1e-4, 1.5));
        return PlacedBox(glm::scale(lamp, {spread, spread, 1}));
    }
    const double half = lengthOf(light, lamp[3], world) / 2;
    return PlacedBox(glm::scale(glm::translate(lamp, {0, 0, half}), glm::dvec3(light.halfSize, half)));
}

gpu::BoxRecord recordOf(const PlacedBox& box, const glm::uvec3& details, double grownBy = 0) {
    const glm::dmat3 axes(box.worldFromBox);
    double radius = 0;
    for (const glm::dvec3 corner : {glm::dvec3(1, 1, 1), {-1, 1, 1}, {1, -1, 1}, {1, 1, -1}}) {
        radius = std::max(radius, glm::length(axes * corner));
    }
    return {affineRows(box.boxFromWorld), details, float(radius * (1 + grownBy))};
}

gpu::Light recordOf(const Light& light, const Pose& pose, const WorldScale& world, const Zones& zones) {
    const glm::dmat4 place = world.shifted(pose.worldFromNode(light.node));
    const glm::dvec3 back(place[2]);
    const glm::vec3 axis = glm::length(back) > 0 ? -glm::normalize(back) : glm::dvec3(0, 0, -1);
    gpu::Light record{.position = place[3],
                      .inverseRangeSquared = light.range ? 1 / (*light.range * *light.range) : 0,
                      .axis = axis,
                      .intensity = pose.visible(light.node) ? light.color * light.intensity : glm::vec3(0),
                      .coneOffset = 1};
    uint32_t home = zones.at(record.position);
    double reach = light.range.value_or(INFINITY);
    if (light.type == LightType::Directional) {
        record.position = -axis;
        record.inverseRangeSquared = gpu::directionalLight;
        home = 1u << gpu::outsideZone;
        reach = INFINITY;
    } else if (light.type == LightType::Projector) {
        record.inverseRangeSquared = gpu::projectorLight;
        reach += glm::length(light.halfSize);
    } else if (light.type == LightType::Spot) {
        const float outer = std::cos(light.outerConeAngle);
        record.coneScale = 1 / std::max(std::cos(light.innerConeAngle) - outer, 1e-6f);
        record.coneOffset = -outer * record.coneScale;
    }
    record.zones = record.intensity == glm::vec3(0) ? 0 : zones.flood(home, place[3], reach);
    return record;
}

glm::uvec3 detailsOf(const Decal& decal, const Scene& scene, const Slides& slides) {
    uint32_t layers = 0;
    for (size_t i = 0; i < decalSlots.size(); ++i) {
        const auto& use = scene.materials[decal.material].texture(decalSlots[i]);
        layers |= (use ? slides.layerOf(use->image) : gpu::noDecalLayer) << (10 * i);
    }
    return {decal.material, glm::packUnorm4x8({decal.color, decal.roughness, decal.normal, 0}), layers};
}

bool movesAnyBox(const Pose& pose) {
    const Scene& scene = pose.scene();
    const auto moves = [&](uint32_t node) { return std::ranges::binary_search(pose.movingNodes(), node); };
    const auto boxMoves = [&](const auto& fixture) { return moves(fixture.box.node); };
    return std::ranges::any_of(scene.zones, boxMoves) || std::ranges::any_of(scene.decals, boxMoves) ||
           std::ranges::any_of(scene.probes, boxMoves) || std::ranges::any_of(scene.portals, moves, &Portal::node);
}

}  // namespace

glm::dmat4 worldFromLamp(const Light& light, const Pose& pose, const WorldScale& world) {
    const glm::dmat4 place = world.shifted(pose.worldFromNode(light.node));
    const glm::dvec3 back(place[2]);
    const glm::dvec3 forward = glm::length(back) > 0 ? -glm::normalize(back) : glm::dvec3(0, 0, -1);
    glm::dvec3 right = glm::cross(forward, glm::dvec3(place[1]));
    if (right == glm::dvec3(0))
        right = glm::cross(forward, std::abs(forward.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0));
    right = glm::normalize(right);
    return {{right, 0}, {glm::cross(forward, right), 0}, {forward, 0}, place[3]};
}

SceneLights::SceneLights(const Scene& scene)
    : layout_{.firstDecal = uint32_t(scene.zones.size()),
              .firstLight = layout_.firstDecal + uint32_t(scene.decals.size()),
              .firstProbe = layout_.firstLight + uint32_t(scene.lights.size()),
              .count = layout_.firstProbe + uint32_t(scene.probes.size())},
      slides_(scene),
      lights_(scene.lights.size(), {.shadow = gpu::none, .beam = gpu::none}) {
    for (uint32_t light = 0; light < lights_.size(); ++light) {
        hasAimedLights_ |= scene.lights[light].type == LightType::Spot || hasBeam(scene.lights[light]);
        if (!hasBeam(scene.lights[light])) continue;
        lights_[light].beam = layout_.count + uint32_t(lightsWithBeams_.size());
        lightsWithBeams_.push_back(light);
    }
    buffer_ = gl::Buffer((layout_.count + lightsWithBeams_.size()) * sizeof(gpu::Light), GL_RGBA32UI);
}

void SceneLights::update(const Pose& pose, const WorldScale& world, bool newClip) {
    if (newClip) boxesMove_ = movesAnyBox(pose);
    if (newClip || boxesMove_) updateBoxes(pose, world);
    if (newClip || pose.lightsChange() || (boxesMove_ && !zones_.boxes().empty())) updateLights(pose, world);
    upload();

    reach_ = lightsReach_;
    reach_.grow(boxesReach_);
    reach_ = {glm::max(reach_.min, world.bounds.min), glm::min(reach_.max, world.bounds.max)};
    if (glm::any(glm::greaterThan(reach_.min, reach_.max))) reach_ = world.bounds;
}

void SceneLights::updateBoxes(const Pose& pose, const WorldScale& world) {
    const Scene& scene = pose.scene();
    zones_ = Zones(pose, world);
    boxesReach_ = {};
    std::vector<gpu::BoxRecord> records;
    for (const PlacedBox& zone : zones_.boxes())
        records.push_back(
            recordOf(zone, {1u << records.size(), zones_.around(records.size()), 0}, 2 * gpu::zoneMargin));
    for (const Decal& decal : scene.decals) {
        const PlacedBox box(decal.box, pose, world);
        records.push_back(recordOf(box, detailsOf(decal, scene, slides_)));
        boxesReach_.grow(box.bounds());
    }
    buffer_.write(records);

    records.clear();
    probes_.clear();
    for (const Probe& probe : scene.probes) {
        const glm::uvec3 details(probes_.size(), glm::floatBitsToUint(probe.blend), 0);
        records.push_back(recordOf(probes_.emplace_back(probe.box, pose, world), details, probe.blend));
    }
    // Later probes cover earlier ones, and a smaller one knows its place better.
    std::ranges::stable_sort(records, std::greater(), &gpu::BoxRecord::radius);
    buffer_.write(records, layout_.firstProbe);
}

void SceneLights::updateLights(const Pose& pose, const WorldScale& world) {
    std::vector<uint8_t> changed(lights_.size());
    const auto place = [&](const tbb::blocked_range<size_t>& range, Box reach) {
        for (size_t i = range.begin(); i != range.end(); ++i) {
            const Light& light = pose.lights()[i];
            gpu::Light record = recordOf(light, pose, world, zones_);
            record.shadow = lights_[i].shadow;
            record.beam = lights_[i].beam;
            changed[i] = uint8_t(std::bit_cast<std::array<uint32_t, 16>>(record) !=
                                 std::bit_cast<std::array<uint32_t, 16>>(lights_[i]));
            lights_[i] = record;
            if (light.type == LightType::Directional || !light.range || record.zones == 0) continue;
            reach.grow({record.position - *light.range, record.position + *light.range});
        }
        return reach;
    };
    constexpr size_t worthAThread = 2048;
    lightsReach_ = tbb::parallel_reduce(tbb::blocked_range<size_t>(0, lights_.size(), worthAThread), Box(), place,
                                        [](Box a, const Box& b) {
                                            a.grow(b);
                                            return a;
                                        });
    for (uint32_t i = 0; i < changed.size(); ++i) {
        if (changed[i] != 0) unsent_.push_back(i);
    }

    std::vector<gpu::BoxRecord> beams;
    for (const uint32_t index : lightsWithBeams_) {
        const Light& light = pose.lights()[index];
        beams.push_back(
            recordOf(beamOf(light, pose, world), {light.image ? slides_.layerOf(*light.image) : gpu::none, 0, 0}));
    }
    buffer_.write(beams, layout_.count);
}

void SceneLights::setShadow(uint32_t light, uint32_t firstMap) {
    if (std::exchange(lights_[light].shadow, firstMap) != firstMap) unsent_.push_back(light);
}

void SceneLights::upload() {
    if (unsent_.empty()) return;
    const auto [first, last] = std::ranges::minmax(unsent_);
    buffer_.write(std::span(lights_).subspan(first, last + 1 - first), layout_.firstLight + first);
    unsent_.clear();
}

std::string SceneLights::defines() const {
    return gl::define("ZONES", int(layout_.firstDecal > 0)) +
           gl::define("DECALS", int(layout_.firstLight > layout_.firstDecal)) +
           gl::define("LISTED_PROBES", int(layout_.count > layout_.firstProbe)) +
           gl::define("BEAMS", int(!lightsWithBeams_.empty())) + gl::define("AIMED_LIGHTS", int(hasAimedLights_));
}

}  // namespace woodward
