#include "app/viewer/editing/selection_mark.hpp"

#include <algorithm>

#include "app/viewer/widgets.hpp"
#include "renderer/gpu.hpp"
#include "scenes/animation/bounds.hpp"

namespace woodward::gpu {
#include "shaders/shared/outline.h"
}

namespace woodward {
namespace {

/// More would hide the picture, and take long to draw.
constexpr size_t mostLightDots = 2000;

/// A flag for each id, which counts from 1. A node brings all that is below it.
std::vector<uint32_t> selectedIds(const Scene& scene, const Selection& selection) {
    std::vector<uint32_t> flags(1 + (selection.node ? scene.nodes.size() : scene.materials.size()));
    flags[1 + (selection.node ? *selection.node : *selection.material)] = 1;
    for (size_t node = 0; selection.node && node < scene.nodes.size(); ++node) {
        if (const auto parent = scene.nodes[node].parent) flags[1 + node] |= flags[1 + *parent];
    }
    return flags;
}

/// From 0 to 1 each way. Empty if it is behind the eye.
std::optional<glm::dvec2> placeInPicture(const Session& session, const Viewpoint& view, const glm::dvec3& point) {
    const std::optional<glm::dvec2> offset = offsetInView(view, point);
    const glm::dvec2 size(session.request().shot.size);
    return offset ? std::optional(0.5 + *offset * size.y / size) : std::nullopt;
}

ImVec2 onScreen(glm::dvec2 place) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    return {float(place.x) * screen.x, float(place.y) * screen.y};
}

void forEachLightDot(const Session& session, const std::function<void(uint32_t, glm::dvec2)>& visit) {
    const Viewpoint view = session.viewpoint();
    const Pose& pose = session.pose();
    for (uint32_t light = 0; light < std::min(pose.lights().size(), mostLightDots); ++light) {
        const glm::dvec3 position(pose.worldFromNode(pose.lights()[light].node)[3]);
        if (const auto place = placeInPicture(session, view, position)) visit(light, *place);
    }
}

/// Where the ring goes, in the node's space. A solid mesh has an outline instead.
std::optional<glm::dvec3> ringCentre(const Scene& scene, const Node& node) {
    if (!node.mesh) return glm::dvec3(0);
    const Primitive& first = scene.meshes[*node.mesh].primitives.front();
    const Material& material = scene.materials[first.material];
    const bool clear =
        material.alphaMode == AlphaMode::Blend || material.transmission > 0 || material.model == MaterialModel::Glass;
    return clear ? std::optional(restBounds(first).centre()) : std::nullopt;
}

}  // namespace

const gl::Texture* SelectionMark::outline(const Session& session) {
    const Selection& selection = session.selection();
    if (selection == Selection()) return nullptr;
    const auto current = [&] { return selection_ == selection && sceneVersion_ == session.sceneVersion(); };
    if (session.hasIds() && (!current() || frame_ != session.frameCount())) {
        if (!current()) selectedIds_ = gl::Buffer::of(selectedIds(session.scene(), selection));
        selection_ = selection;
        sceneVersion_ = session.sceneVersion();
        frame_ = session.frameCount();
        render(session);
    }
    return current() ? &graph_[graph_.find("outline")] : nullptr;
}

void SelectionMark::render(const Session& session) {
    const gl::Texture& ids = session.pipeline().texture("id");
    const glm::ivec2 size = ids.shape().size;
    const ImVec4 color = ImColor(ui::selectionColor);
    const gpu::Outline parameters{.color{color.x, color.y, color.z, 1},
                                  .width = std::max((size.y + 180) / 360, 1),
                                  .channel = selection_.node ? 0 : 1};
    constexpr unsigned slot = gpu::outlineSlot;
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // The ids come from another graph.
    graph_.beginFrame(false);
    graph_.addCompute({.name = "outline",
                       .description = "Draws a line around the selection.",
                       .accesses = {graph_.constants(slot, parameters), sample(slot, graph_.import(ids)),
                                    readStorage(slot, graph_.import(selectedIds_)),
                                    writeImage(slot, graph_.createTexture("outline", {size, GL_RGBA8}))}},
                      {.compute = "viewer/outline.comp"}, size);
    graph_.execute(std::vector<std::string>{"outline"});
}

void SelectionMark::drawMarkers(const Session& session, bool allLights) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    if (allLights) {
        forEachLightDot(session, [&](uint32_t light, glm::dvec2 place) {
            const glm::vec3 color = session.scene().lights[light].color;
            canvas.AddCircleFilled(onScreen(place), ui::em(0.36f), IM_COL32_BLACK, 12);
            canvas.AddCircleFilled(onScreen(place), ui::em(0.26f), ImColor(color.r, color.g, color.b), 12);
        });
    }
    const std::optional<uint32_t> node = session.selection().node;
    const auto centre = node ? ringCentre(session.scene(), session.scene().nodes[*node]) : std::nullopt;
    if (!centre) return;
    const Viewpoint view = session.viewpoint();
    const glm::dmat4& worldFromNode = session.pose().worldFromNode(*node);
    const glm::dvec3 position(worldFromNode * glm::dvec4(*centre, 1));
    const auto place = placeInPicture(session, view, position);
    if (!place) return;
    canvas.AddCircle(onScreen(*place), ui::em(0.7f), ui::selectionColor, 24, ui::em(0.14f));

    const auto aimed = [&](const Light& light) { return light.node == *node && light.type != LightType::Point; };
    if (std::ranges::none_of(session.scene().lights, aimed) || worldFromNode[2] == glm::dvec4(0)) return;
    const double length = glm::distance(position, glm::dvec3(view.worldFromView[3])) / 8;
    const glm::dvec3 tip = position - length * glm::normalize(glm::dvec3(worldFromNode[2]));
    if (const auto end = placeInPicture(session, view, tip)) {
        canvas.AddLine(onScreen(*place), onScreen(*end), ui::selectionColor, ui::em(0.14f));
    }
}

std::optional<uint32_t> lightAt(const Session& session, glm::dvec2 place) {
    const glm::dvec2 size(session.request().shot.size);
    double nearest = size.y / 60;
    std::optional<uint32_t> found;
    forEachLightDot(session, [&](uint32_t light, glm::dvec2 dot) {
        const double distance = glm::length((dot - place) * size);
        if (distance < nearest) found = light;
        nearest = std::min(nearest, distance);
    });
    return found;
}

}  // namespace woodward
