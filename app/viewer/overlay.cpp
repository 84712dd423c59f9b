#include "app/viewer/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "app/viewer/tabs.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {
namespace {

constexpr float panelEms = 23;

void drawMessage(const Notice& notice, ui::Strip strip) {
    const std::array<ImU32, 3> colors{ImGui::GetColorU32(ImGuiCol_Text), ui::warningColor, ui::errorColor};
    const float fitted = ImGui::CalcTextSize(notice.text.c_str()).x + 2 * ImGui::GetStyle().WindowPadding.x + 1;
    ui::beginAnchored("##notice", strip, {0.5f, 0}, std::min(fitted, ui::em(30)), ImGuiWindowFlags_NoInputs);
    ui::paragraph(notice.text, colors[size_t(notice.kind)]);
    ImGui::End();
}

/// A step of unknown length has a piece that sweeps to and fro.
void drawStepBar(const LoadProgress::Step& step) {
    ImGui::ProgressBar(step.total > 0 ? float(step.done) / float(step.total) : 0, {-FLT_MIN, ui::em(0.4f)}, "");
    if (step.total > 0) return;
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const float piece = (max.x - min.x) / 5;
    const float x = min.x + 2 * piece * float(1 + std::sin(2 * ImGui::GetTime()));
    ImGui::GetWindowDrawList()->AddRectFilled({x, min.y}, {x + piece, max.y},
                                              ImGui::GetColorU32(ImGuiCol_PlotHistogram));
}

void drawMainButtons(Workspace& workspace, Controls& controls) {
    if (ImGui::Button("Open...")) controls.browser.open(workspace.recents().list());
    ui::tooltip("O. A scene, an environment or settings.");
    ImGui::SameLine();
    if (ui::button("Inspector", controls.inspectorShown)) controls.inspectorShown = !controls.inspectorShown;
    ui::tooltip("I. The passes of the frame, their textures, and comparisons.");
    ImGui::SameLine();
    const bool touring = controls.tour.running();
    if (ui::button(touring ? "End the tour###tour" : "Take the tour###tour", !touring, -FLT_MIN)) {
        controls.tour.toggle(workspace);
    }
    ui::tooltip("T. Each stop explains one technique, and lets you switch it off and on.");
}

}  // namespace

void Overlay::draw(Workspace& workspace, Controls& controls, double now, float right) {
    // The tour's views are composed for the whole window.
    if (std::exchange(touring_, controls.tour.running()) != touring_) controls.panelShown = !touring_;
    if (controls.panelShown) drawPanel(workspace, controls);
    const ui::Strip strip{width(controls), right};
    if (controls.tour.running()) drawTourCard(controls.tour, workspace, strip);
    if (const auto file = controls.browser.draw()) controls.openFile(workspace, *file);
    drawNotice(workspace, controls, now, strip);
}

float Overlay::width(const Controls& controls) {
    return controls.panelShown ? ui::em(panelEms + 0.7f) : 0;
}

double Overlay::nextChange() const {
    return notice_ ? noticeEnd_ : INFINITY;
}

void Overlay::drawPanel(Workspace& workspace, Controls& controls) {
    const std::optional<PanelTab> wanted = std::exchange(controls.wantedTab, std::nullopt);
    const auto tab = [&](const char* name, PanelTab which, const auto& drawContents) {
        if (!ImGui::BeginTabItem(name, nullptr, wanted == which ? ImGuiTabItemFlags_SetSelected : 0)) return;
        controls.tab = which;
        ImGui::Spacing();
        drawContents();
        ImGui::EndTabItem();
    };
    ui::beginAnchored("##panel", {}, {0, 0}, ui::em(panelEms));
    drawMainButtons(workspace, controls);
    if (ImGui::BeginTabBar("##tabs")) {
        tab("Scene", PanelTab::Scene, [&] { drawSceneTab(workspace, controls); });
        tab("Edit", PanelTab::Edit, [&] { editTab_.draw(workspace, controls); });
        tab("Settings", PanelTab::Settings, [&] { drawSettingsTab(workspace, controls, settingsWord_); });
        tab("Help", PanelTab::Help, drawControlsTab);
        ImGui::EndTabBar();
    }
    ImGui::End();
}

void Overlay::drawNotice(Workspace& workspace, const Controls& controls, double now, ui::Strip strip) {
    // One that comes while a scene loads waits its turn.
    if (auto notice = workspace.loading() ? std::nullopt : workspace.takeNotice()) {
        noticeEnd_ = now + (notice->kind == Notice::Kind::Done ? 4 : 12);
        notice_ = std::move(notice);
    }
    if (now >= noticeEnd_ || workspace.loading()) notice_.reset();
    if (workspace.loading()) {
        drawLoadProgress(workspace.sourceLoading(), workspace.loadStep(), &workspace, strip);
    } else if (controls.wantsScreenshot) {
        drawMessage({.text = "Rendering the screenshot at full size..."}, strip);
    } else if (notice_) {
        drawMessage(*notice_, strip);
    } else if (controls.tool != ClickTool::Select) {
        drawMessage({.text = "Click in the picture, or press Esc"}, strip);
    }
}

void drawLoadProgress(const std::string& source, const LoadProgress::Step& step, Workspace* workspace,
                      ui::Strip strip) {
    ui::beginAnchored("##loading", strip, {0.5f, 0}, ui::em(22));
    ui::title(std::filesystem::path(source).filename().string());
    const std::string count = step.total > 1 ? fmt::format(": {} of {}", step.done, step.total) : "...";
    drawStepBar(step);
    if (workspace != nullptr) {
        if (ImGui::SmallButton("Cancel")) workspace->cancelLoad();
        ImGui::SameLine();
    }
    ui::note(fmt::format("{}{}", step.name, count));
    ImGui::End();
}

}  // namespace woodward
