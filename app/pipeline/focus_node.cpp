#include "app/pipeline/focus_node.hpp"

#include <algorithm>

#include "scenes/choose.hpp"

namespace woodward {

std::optional<uint32_t> focusNode(const Scene& scene, const DofSettings& settings) {
    const std::string& choice = settings.autoFocus.node;
    if (choice.empty()) return std::nullopt;
    const auto named = std::ranges::find(scene.nodes, choice, &Node::name);
    if (named != scene.nodes.end()) return named - scene.nodes.begin();
    return chooseByIndexOrName(choice, namesOf(scene.nodes), "node");
}

std::optional<float> focusNodeDepth(const Pose& pose, const WorldScale& world, const gpu::View& view,
                                    const DofSettings& settings) {
    const auto node = settings.mode == DofMode::Off ? std::nullopt : focusNode(pose.scene(), settings);
    if (!node) return std::nullopt;
    return -(view.viewFromWorld * glm::vec4(world.shifted(pose.worldFromNode(*node))[3])).z;
}

}  // namespace woodward
