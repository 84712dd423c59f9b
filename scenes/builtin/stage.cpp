#include "scenes/builtin/stage.hpp"

#include <fmt/format.h>
#include <glm/gtx/spline.hpp>

#include <algorithm>
#include <cmath>

#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/viewpoint.hpp"

namespace woodward {
namespace {

template <class Item>
uint32_t addTo(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return uint32_t(list.size() - 1);
}

/// A place whose -Z axis points along `direction`.
Transform facing(const glm::dvec3& position, const glm::dvec3& direction) {
    return {.translation = position, .rotation = glm::quat_cast(lookAt({0, 0, 0}, direction, 1).worldFromView)};
}

glm::vec3 aroundLoop(const std::vector<glm::vec3>& places, double phase) {
    const double along = phase * double(places.size());
    const auto place = [&](size_t ahead) { return places[(size_t(along) + ahead) % places.size()]; };
    return glm::catmullRom(place(places.size() - 1), place(0), place(1), place(2), float(glm::fract(along)));
}

}  // namespace

Transform at(const glm::vec3& position, float yaw) {
    return {.translation = position, .rotation = glm::dquat(glm::dvec3(0, yaw, 0))};
}

void Model::add(uint32_t material, const Primitive& shape) {
    Primitive& part = parts_[material];
    part.material = material;
    shapes::append(part, shape);
}

Mesh Model::finish(std::string name) && {
    Mesh mesh{.name = std::move(name)};
    for (auto& [material, part] : parts_) mesh.primitives.push_back(std::move(part));
    return mesh;
}

Stage::Stage(const std::string& name, double loopSeconds) : scene_{.name = name} {
    scene_.clips.push_back({.name = name, .duration = loopSeconds});
}

uint32_t Stage::addImage(ByteImage image) {
    return addTo(scene_.images, std::move(image));
}

uint32_t Stage::addMaterial(Material material) {
    return addTo(scene_.materials, std::move(material));
}

uint32_t Stage::glow(const glm::vec3& radiance) {
    const auto [entry, isNew] = glows_.try_emplace({radiance.r, radiance.g, radiance.b});
    if (isNew) {
        const float strength = std::max({radiance.r, radiance.g, radiance.b, 1.0f});
        entry->second = addMaterial({.name = fmt::format("glow {}", glows_.size()),
                                     .baseColor = {0, 0, 0, 1},
                                     .emissive = radiance / strength,
                                     .emissiveStrength = strength});
    }
    return entry->second;
}

uint32_t Stage::addMesh(std::string name, Model model) {
    return addTo(scene_.meshes, std::move(model).finish(std::move(name)));
}

uint32_t Stage::addNode(Node node) {
    return addTo(scene_.nodes, std::move(node));
}

uint32_t Stage::place(uint32_t mesh, const Transform& transform, std::optional<uint32_t> parent) {
    return addNode({.name = scene_.meshes[mesh].name, .parent = parent, .transform = transform, .mesh = mesh});
}

NodeBox Stage::addBox(std::string name, const glm::vec3& centre, const glm::vec3& halfSize,
                      std::optional<uint32_t> parent) {
    return {addNode({.name = std::move(name), .parent = parent, .transform = at(centre)}), halfSize};
}

void Stage::addLight(Light light, uint32_t parent, const glm::vec3& position, const glm::vec3& direction) {
    light.node = addNode({.name = light.name, .parent = parent, .transform = facing(position, direction)});
    scene_.lights.push_back(std::move(light));
}

uint32_t Stage::addCamera(const std::string& name, const glm::vec3& eye, const glm::vec3& target, float fovDegrees,
                          std::optional<uint32_t> parent) {
    const uint32_t node = addNode({.name = name, .parent = parent, .transform = facing(eye, target - eye)});
    scene_.cameras.push_back({.name = name, .node = node, .verticalFov = glm::radians(fovDegrees)});
    return node;
}

void Stage::addCameraMove(const std::string& name, const std::vector<glm::vec3>& eyes,
                          const std::vector<glm::vec3>& targets, float fovDegrees) {
    animate(addCamera(name, eyes.front(), targets.front(), fovDegrees), 256, [&](double phase) {
        const glm::vec3 eye = aroundLoop(eyes, phase);
        return facing(eye, aroundLoop(targets, phase) - eye);
    });
}

void Stage::animate(uint32_t node, int keys, const std::function<Transform(double)>& motion) {
    Curve translation{.width = 3};
    Curve rotation{.width = 4};
    for (int key = 0; key <= keys; ++key) {
        const Transform transform = motion(double(key % keys) / keys);
        const glm::vec3 position(transform.translation);
        const glm::quat turn(transform.rotation);
        translation.times.push_back(float(scene_.clips[0].duration * key / keys));
        translation.values.insert(translation.values.end(), {position.x, position.y, position.z});
        rotation.values.insert(rotation.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    rotation.times = translation.times;
    addChannel({node, NodeProperty::Translation}, std::move(translation));
    addChannel({node, NodeProperty::Rotation}, std::move(rotation));
    scene_.nodes[node].transform = motion(0);
}

void Stage::sway(uint32_t node, const glm::vec2& reach, int swings) {
    constexpr int keysPerSwing = 16;
    const Transform rest = scene_.nodes[node].transform;
    const double lag = hashed(node, 0, 0);
    animate(node, swings * keysPerSwing, [&](double phase) {
        const auto wave = [&](int cycles) { return std::sin(glm::two_pi<double>() * (cycles * phase + lag)); };
        // Unequal periods make the swing wander between a line and a circle.
        const glm::dquat tilt(glm::dvec3(reach.x * wave(swings), 0, reach.y * wave(swings - 1)));
        return Transform{.translation = rest.translation, .rotation = rest.rotation * tilt};
    });
}

void Stage::addChannel(const NodeTarget& target, Curve curve) {
    Clip& clip = scene_.clips[0];
    Channel& channel = clip.channels.emplace_back();
    channel.target = target;
    channel.curve = addTo(clip.curves, std::move(curve));
}

}  // namespace woodward
