// What `extras.woodward` says in a glTF file, said by name of any scene. docs/extras.md lists the fields.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace woodward {

struct Scene;

/// Such as {"material.Face.model", "skin"} or {"node.Lamp 1.shadows", "false"}.
struct SceneEdit {
    std::string key;
    std::string value;

    auto operator<=>(const SceneEdit&) const = default;
};

/// Whether a key speaks of a material or node, rather than of a setting.
inline bool isSceneEdit(std::string_view key) {
    return key.starts_with("material.") || key.starts_with("node.");
}

/// Applies edits in order, to a scene that no pipeline uses yet. An image is a file, or an index into Scene::images.
/// Throws InputError, after which the scene is fit only to be thrown away.
void editScene(Scene& scene, std::span<const SceneEdit> edits);

}  // namespace woodward
