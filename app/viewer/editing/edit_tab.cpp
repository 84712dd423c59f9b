#include "app/viewer/editing/edit_tab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/viewer/editing/edits.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {
namespace {

using Listing = SceneTree::Listing;

std::string_view kindOfLight(const Light& light) {
    constexpr std::array<std::string_view, 4> kinds{"sun", "point", "spot", "projector"};
    return kinds[size_t(light.type)];
}

std::string_view kindOfNode(const Scene& scene, uint32_t node) {
    if (!scene.nodes[node].visible) return "hidden";
    if (scene.nodes[node].mesh) return "mesh";
    const auto light = std::ranges::find(scene.lights, node, &Light::node);
    if (light != scene.lights.end()) return kindOfLight(*light);
    return std::ranges::count(scene.cameras, node, &Camera::node) > 0 ? "camera" : "";
}

std::optional<uint32_t> selectedIndex(const Session& session, Listing listing) {
    const Selection& selection = session.selection();
    if (listing != Listing::Lights) return listing == Listing::Nodes ? selection.node : selection.material;
    const std::vector<Light>& lights = session.scene().lights;
    const auto light = std::ranges::find_if(lights, [&](const Light& each) { return each.node == selection.node; });
    return light == lights.end() ? std::nullopt : std::optional<uint32_t>(light - lights.begin());
}

/// The triangle that opens a node. Returns whether it was clicked.
bool drawTwist(uint32_t node, bool open) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(int(node));
    const bool clicked = ImGui::InvisibleButton("##twist", {ui::em(1), ImGui::GetTextLineHeight()});
    ImGui::PopID();
    const auto at = [&](float along, float across) {
        return ImVec2(corner.x + ui::em(open ? across : along), corner.y + ui::em(open ? along : across));
    };
    const ImU32 color = ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_Text : ImGuiCol_TextDisabled);
    ImGui::GetWindowDrawList()->AddTriangleFilled(at(0.3f, 0.2f), at(0.8f, 0.5f), at(0.3f, 0.8f), color);
    return clicked;
}

void drawAddLight(Workspace& workspace) {
    ImGui::AlignTextToFramePadding();
    ui::text("Add a light");
    for (const auto& [label, type] :
         {std::pair("Point", LightType::Point), {"Spot", LightType::Spot}, {"Sun", LightType::Directional}}) {
        ImGui::SameLine();
        const bool clicked = ImGui::Button(label);
        ui::tooltip("It appears in the view, and shines on the middle of the picture.");
        if (clicked) addLight(workspace, type);
    }
}

/// Each can be taken back. Taking back a light takes all that was said of it.
void drawEditList(Workspace& workspace) {
    std::vector<SceneEdit> edits = workspace.session().request().load.edits;
    if (edits.empty()) return;
    ImGui::Spacing();
    if (!ImGui::CollapsingHeader(fmt::format("Your edits ({})###edits", edits.size()).c_str())) return;
    ui::note("Saved settings and the copied command hold them. Click one to take it back.");
    std::optional<SceneEdit> undone;
    for (size_t i = 0; i < edits.size(); ++i) {
        if (ui::row(int(i), edits[i].key)) undone = edits[i];
        ui::tooltip(edits[i].key + "=" + edits[i].value);
    }
    if (ImGui::Button("Take all back")) return workspace.setEdits({});
    if (!undone) return;
    const bool addsLight = undone->key.ends_with(".add_light");
    const std::string node = undone->key.substr(0, undone->key.rfind('.') + 1);
    std::erase_if(edits,
                  [&](const SceneEdit& edit) { return addsLight ? edit.key.starts_with(node) : edit == *undone; });
    workspace.setEdits(edits);
}

}  // namespace

void EditTab::draw(Workspace& workspace, Controls& controls) {
    Session& session = workspace.session();
    drawOutline(session, controls);
    ImGui::BeginDisabled(workspace.loading());  // The scene that is on its way would not have the edit.
    drawAddLight(workspace);
    if (session.selection() == Selection()) ui::note("Click a row, or something in the picture, to edit it.");
    workspace.edit(drawProperties(session));
    drawEditList(workspace);
    ImGui::EndDisabled();
}

void EditTab::drawOutline(Session& session, Controls& controls) {
    for (const auto& [label, listing] :
         {std::pair("Nodes", Listing::Nodes), {"Lights", Listing::Lights}, {"Materials", Listing::Materials}}) {
        if (ui::button(label, controls.listing == listing)) controls.listing = listing;
        ImGui::SameLine(0, ui::em(0.2f));
    }
    const Scene& scene = session.scene();
    const bool searched = ui::search("##search", "Find", word_);
    const bool edited = std::exchange(sceneVersion_, session.sceneVersion()) != sceneVersion_;
    const bool switched = std::exchange(listing_, controls.listing) != listing_;
    const bool selected = std::exchange(revealed_, session.selection()) != revealed_;
    if (std::exchange(source_, session.request().source) != source_) tree_ = {};
    if (selected && revealed_.node) tree_.reveal(scene, *revealed_.node);
    if (searched || edited || switched || selected) tree_.list(scene, listing_, word_);
    if (searched || switched || selected) framesToReveal_ = 2;

    const std::optional<uint32_t> index = selectedIndex(session, listing_);
    const auto reveal = framesToReveal_ > 0 && index ? tree_.rowOf(*index) : std::nullopt;
    framesToReveal_ = std::max(framesToReveal_ - 1, 0);
    bool toggled = false;
    ui::list("##outline", 8.4f * ImGui::GetTextLineHeightWithSpacing(), tree_.rows().size(), reveal,
             [&](size_t i) { toggled |= drawRow(session, tree_.rows()[i]); });
    if (toggled) tree_.list(scene, listing_, word_);
}

bool EditTab::drawRow(Session& session, const SceneTree::Row& row) {
    const Scene& scene = session.scene();
    const uint32_t i = row.index;
    bool toggled = false;
    if (listing_ == Listing::Nodes) {
        constexpr uint32_t deepestIndent = 12;
        const float indent = ImGui::GetCursorPosX() + ui::em(0.7f) * float(std::min(row.depth, deepestIndent));
        ImGui::SetCursorPosX(indent);
        if (row.hasChildren) {
            toggled = drawTwist(i, tree_.isOpen(i));
            ImGui::SameLine();
        }
        if (toggled) tree_.toggle(i);
        ImGui::SetCursorPosX(indent + ui::em(1.3f));
    }
    const std::string_view kind = listing_ == Listing::Nodes    ? kindOfNode(scene, i)
                                  : listing_ == Listing::Lights ? kindOfLight(scene.lights[i])
                                                                : "";
    if (ui::row(int(i), rowName(scene, listing_, i), selectedIndex(session, listing_) == i, kind)) {
        session.select(listing_ == Listing::Materials ? Selection{.material = i}
                       : listing_ == Listing::Lights  ? Selection{.node = scene.lights[i].node}
                                                      : Selection{.node = i});
    }
    return toggled;
}

}  // namespace woodward
