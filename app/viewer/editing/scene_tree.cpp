#include "app/viewer/editing/scene_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scenes/import/files.hpp"

namespace woodward {

void SceneTree::list(const Scene& scene, Listing listing, const std::string& word) {
    open_.resize(scene.nodes.size());
    rows_.clear();
    if (listing == Listing::Nodes && word.empty()) return listOpenNodes(scene);

    const size_t count = listing == Listing::Nodes    ? scene.nodes.size()
                         : listing == Listing::Lights ? scene.lights.size()
                                                      : scene.materials.size();
    const std::string sought = lowerCase(word);
    for (uint32_t index = 0; index < count; ++index) {
        if (lowerCase(rowName(scene, listing, index)).find(sought) != std::string::npos) rows_.push_back({index});
    }
}

/// Without recursion, since a file can nest its nodes as deep as it has them.
void SceneTree::listOpenNodes(const Scene& scene) {
    const auto root = uint32_t(scene.nodes.size());
    std::vector<std::vector<uint32_t>> children(root + 1);
    for (uint32_t node = root; node-- > 0;) children[scene.nodes[node].parent.value_or(root)].push_back(node);

    std::vector<Row> waiting;
    const auto addChildren = [&](uint32_t parent, uint32_t depth) {
        for (const uint32_t child : children[parent]) waiting.push_back({child, depth, !children[child].empty()});
    };
    for (addChildren(root, 0); !waiting.empty();) {
        const Row row = rows_.emplace_back(waiting.back());
        waiting.pop_back();
        if (open_[row.index]) addChildren(row.index, row.depth + 1);
    }
}

std::optional<size_t> SceneTree::rowOf(uint32_t index) const {
    const auto found = std::ranges::find(rows_, index, &Row::index);
    return found == rows_.end() ? std::nullopt : std::optional<size_t>(found - rows_.begin());
}

void SceneTree::reveal(const Scene& scene, uint32_t node) {
    open_.resize(scene.nodes.size());
    for (auto above = scene.nodes[node].parent; above; above = scene.nodes[*above].parent) open_[*above] = true;
}

std::string rowName(const Scene& scene, SceneTree::Listing listing, uint32_t index) {
    const auto orNumbered = [&](const std::string& name, std::string_view kind) {
        return name.empty() ? fmt::format("{} {}", kind, index) : name;
    };
    if (listing == SceneTree::Listing::Materials) return orNumbered(scene.materials[index].name, "material");
    if (listing == SceneTree::Listing::Lights) {
        const Light& light = scene.lights[index];
        return orNumbered(light.name.empty() ? scene.nodes[light.node].name : light.name, "light");
    }
    const Node& node = scene.nodes[index];
    return orNumbered(node.name.empty() && node.mesh ? scene.meshes[*node.mesh].name : node.name, "node");
}

}  // namespace woodward
