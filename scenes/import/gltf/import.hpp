// The steps that turn a glTF document into a draft, in the order in which they run.
#pragma once

#include "scenes/import/draft.hpp"
#include "scenes/import/gltf/document.hpp"
#include "scenes/import/limits.hpp"

namespace woodward::gltf {

struct Import {
    const Document& document;
    Budget budget;
    Draft draft;

    std::vector<uint32_t> nodeOf;  ///< Each of the file's nodes, as a node of the scene.
    /// Each of the file's lights and cameras, as those of the scene: there is one for each node that places it.
    std::vector<std::vector<uint32_t>> lightsOf;
    std::vector<std::vector<uint32_t>> camerasOf;
};

/// Notes what a node or material of the scene is to be given from the extras of one of the file's elements.
void noteExtras(Import& import, Element element, bool ofNode, uint32_t index);

/// All nodes, parents first. Only those below the roots of the given scene place anything; without one, all do.
void readNodes(Import& import, std::optional<size_t> scene);

/// The file's materials, then the default one, and the sources of their images.
void readMaterials(Import& import, const SceneFolder& folder);

/// The meshes that are placed. The others stay empty.
void readMeshes(Import& import, std::optional<size_t> variant);

void readAnimations(Import& import);

}  // namespace woodward::gltf
