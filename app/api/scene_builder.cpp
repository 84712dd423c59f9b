#include <glm/gtx/quaternion.hpp>

#include "scenes/import/limits.hpp"
#include "scenes/import/validate.hpp"
#include "woodward/woodward.hpp"

namespace woodward {

uint32_t SceneBuilder::addImage(ByteImage image) {
    const bool fits = std::min(image.width, image.height) >= 1 && std::max(image.width, image.height) <= maxImageSide;
    if (!fits || image.channels != 4 || image.values.size() != size_t(4) * image.width * image.height) {
        throw InputError("an image must be RGBA, with sides from 1 to {}", maxImageSide);
    }
    scene_.images.push_back(std::move(image));
    return uint32_t(scene_.images.size() - 1);
}

SceneBuilder& SceneBuilder::addShape(Primitive shape, const Material& material, const std::string& name) {
    for (const std::optional<TextureUse>& use : material.textures) {
        if (use && (use->image >= scene_.images.size() || use->uvSet >= maxUvSets)) {
            throw InputError("shape '{}': there is no image {} with UV set {}", name, use->image, use->uvSet);
        }
    }
    shape.material = uint32_t(scene_.materials.size());
    scene_.materials.push_back(material);
    scene_.nodes.push_back({.name = name, .mesh = uint32_t(scene_.meshes.size())});
    scene_.meshes.push_back({name, {std::move(shape)}});
    return *this;
}

SceneBuilder& SceneBuilder::addLight(Light light, const glm::dvec3& position, const glm::dvec3& direction) {
    if (!(glm::length(direction) > 0)) throw InputError("light '{}' has no direction", light.name);
    if (light.image >= scene_.images.size()) throw InputError("light '{}': there is no such image", light.name);
    light.node = uint32_t(scene_.nodes.size());
    const glm::dquat rotation = glm::rotation(glm::dvec3(0, 0, -1), glm::normalize(direction));
    scene_.nodes.push_back({.name = light.name, .transform = {position, rotation}});
    scene_.lights.push_back(std::move(light));
    return *this;
}

Scene SceneBuilder::build() const {
    Draft draft{.scene = scene_};
    validate(draft);
    return std::move(draft.scene);
}

}  // namespace woodward
