#include "app/viewer/overlay.hpp"

#include <cmath>

#include "app/viewer/tabs.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {
namespace {

void tab(const char* name, const std::function<void()>& drawContents) {
    if (!ImGui::BeginTabItem(name)) return;
    ImGui::Spacing();
    drawContents();
    ImGui::EndTabItem();
}

void drawMessage(const Notice& notice) {
    const std::array<ImU32, 3> colors{ImGui::GetColorU32(ImGuiCol_Text), ui::warningColor, ui::errorColor};
    const float fitted = ImGui::CalcTextSize(notice.text.c_str()).x + 2 * ImGui::GetStyle().WindowPadding.x + 1;
    ui::beginAnchored("##notice", {1, 1}, std::min(fitted, ui::em(44)), ImGuiWindowFlags_NoInputs);
    ui::paragraph(notice.text, colors[size_t(notice.kind)]);
    ImGui::End();
}

}  // namespace

void Overlay::draw(Workspace& workspace, Controls& controls, double now) {
    if (controls.panelShown) drawPanel(workspace, controls);
    drawNotice(workspace, now);
}

double Overlay::nextChange() const {
    return notice_ ? noticeEnd_ : INFINITY;
}

void Overlay::drawPanel(Workspace& workspace, Controls& controls) {
    ui::beginAnchored("##panel", {0, 0}, ui::em(23));
    if (ImGui::BeginTabBar("##tabs")) {
        tab("Scene", [&] { drawSceneTab(workspace, controls); });
        tab("Settings", [&] { drawSettingsTab(workspace); });
        tab("Controls", drawControlsTab);
        ImGui::EndTabBar();
    }
    ImGui::End();
}

void Overlay::drawNotice(Workspace& workspace, double now) {
    if (auto notice = workspace.takeNotice()) {
        noticeEnd_ = now + (notice->kind == Notice::Kind::Done ? 4 : 12);
        notice_ = std::move(notice);
    }
    if (now >= noticeEnd_ || workspace.loading()) notice_.reset();
    if (workspace.loading()) {
        drawMessage({.text = "Loading..."});
    } else if (notice_) {
        drawMessage(*notice_);
    }
}

}  // namespace woodward
