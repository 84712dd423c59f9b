#include "app/viewer/editing/edits.hpp"

#include <algorithm>
#include <cmath>

#include "renderer/lights/light_levels.hpp"
#include "scenes/extras/keys.hpp"
#include "scenes/extras/names.hpp"

namespace woodward {
namespace {

/// In lux: some times what the scene has.
double noticeableIlluminance(const Session& session) {
    const LightLevels levels = estimateLightLevels(session.pose(), session.bounds());
    const float radiance = std::max(levels.typical, levels.nearLamp / 256);
    return 2 * glm::pi<double>() * (radiance > 0 ? radiance : 1);
}

std::string unusedLightName(const Scene& scene) {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("Light{}", number);
        if (std::ranges::count(scene.nodes, name, &Node::name) == 0) return name;
    }
}

std::vector<SceneEdit> newLightEdits(Session& session, LightType type) {
    const Viewpoint view = session.viewpoint();
    const double depth = session.subjectDepth();
    const glm::dvec3 position = pointInView(view, {0.3, -0.3}, 0.6 * depth);
    const glm::dvec3 toSubject = pointInView(view, {0, 0}, depth) - position;
    const double spread = type == LightType::Directional ? 1 : glm::dot(toSubject, toSubject);

    const std::string node = "node." + unusedLightName(session.scene());
    return {{node + ".add_light", std::string(lampNames[size_t(type)])},
            {node + ".position", editValue(position)},
            {node + ".direction", editValue(glm::vec3(glm::normalize(toSubject)))},
            {node + ".light.intensity", fmt::format("{:.3g}", std::min(noticeableIlluminance(session) * spread, 1e9))}};
}

}  // namespace

std::vector<SceneEdit> mergedEdits(std::vector<SceneEdit> edits, std::span<const SceneEdit> more) {
    for (const SceneEdit& edit : more) {
        std::erase_if(edits, [&](const SceneEdit& old) { return old.key == edit.key; });
        edits.push_back(edit);
    }
    return edits;
}

void addLight(Workspace& workspace, LightType type) {
    Session& session = workspace.session();
    const Scene& scene = session.scene();
    // The automatic studio follows a scene's lights, and would undo each change of the only one.
    const bool litByStudio = scene.lights.empty() && !scene.environment && session.request().shot.environment == "auto";
    if (litByStudio) workspace.setEnvironment("studio");
    workspace.edit(newLightEdits(session, type));
    if (!workspace.loading()) session.select({.node = scene.lights.back().node});
}

std::vector<SceneEdit> moveToCameraEdits(const Session& session, uint32_t node) {
    const Scene& scene = session.scene();
    glm::dmat4 parentFromView = session.viewpoint().worldFromView;
    if (const auto parent = scene.nodes[node].parent) {
        parentFromView = glm::inverse(session.pose().worldFromNode(*parent)) * parentFromView;
    }
    return {{nodeKey(scene, node, "position"), editValue(glm::dvec3(parentFromView[3]))},
            {nodeKey(scene, node, "direction"), editValue(glm::vec3(-glm::normalize(parentFromView[2])))}};
}

}  // namespace woodward
