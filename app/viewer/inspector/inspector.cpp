#include "app/viewer/inspector/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"
#include "app/viewer/overlay.hpp"

namespace woodward {
namespace {

enum class InspectorTab : uint8_t { Passes, Lights, Views, Compare, Shaders };

void drawTransport(Inspection& inspection, Session& session, Controls& controls) {
    if (ui::button(inspection.stopped() ? "Resume###stop" : "Stop###stop", inspection.stopped(), ui::em(4.8f)))
        inspection.setStopped(!inspection.stopped(), session);
    ui::tooltip("Holds this frame. Whatever you open is then of this same frame.");
    ImGui::SameLine();
    if (ImGui::Button("Step")) inspection.step(session);
    ui::tooltip("Renders one more frame, and stops.");
    ImGui::SameLine();
    if (ImGui::Button("Cut")) inspection.cut();
    ui::tooltip("Renders a frame with no history, which also draws all shadow maps and probes again.");
    ImGui::SameLine();
    const glm::ivec2 size = session.lastInput().size;
    ImGui::TextDisabled("%s", fmt::format("frame {}, {}x{}", session.frameCount(), size.x, size.y).c_str());
    const float close = ImGui::GetFrameHeight();
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - close);
    if (ImGui::Button("\u00d7", {close, 0})) controls.inspectorShown = false;
    ui::tooltip("I. Closes the inspector.");
}

}  // namespace

struct Inspector::State {
    State(gl::Device& device, const std::function<void()>& wake) : inspection(device, wake) {}

    void drawPanel(Workspace& workspace, Controls& controls);
    void takeClick(const Controls& controls);
    void drawCanvas(float right);
    void makeRoom(Controls& controls, float right);

    Inspection inspection;
    PassesTab passes;
    TextureCanvas canvas;
    LightsTab lights;
    CompareTab compare;
    InspectorTab tab = InspectorTab::Passes;
    std::optional<InspectorTab> wantedTab;
    std::optional<bool> panelWasShown;  // While it gives way.
    bool clicking = false;
};

void Inspector::State::drawPanel(Workspace& workspace, Controls& controls) {
    Session& session = workspace.session();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - width(controls), 0});
    ImGui::SetNextWindowSize({width(controls), screen.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("##inspector", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    drawTransport(inspection, session, controls);

    const std::optional<InspectorTab> wanted = std::exchange(wantedTab, std::nullopt);
    const auto page = [&](const char* name, InspectorTab which, const auto& drawContents) {
        if (!ImGui::BeginTabItem(name, nullptr, wanted == which ? ImGuiTabItemFlags_SetSelected : 0)) return;
        tab = which;
        ImGui::Spacing();
        drawContents();
        ImGui::EndTabItem();
    };
    if (ImGui::BeginTabBar("##tabs")) {
        page("Passes", InspectorTab::Passes, [&] { passes.draw(inspection, session.pipeline().device().info()); });
        page("Lights", InspectorTab::Lights, [&] { lights.draw(inspection, session); });
        page("Views", InspectorTab::Views, [&] { drawViewsTab(session.settings()); });
        page("Compare", InspectorTab::Compare, [&] { compare.draw(inspection.split(), session); });
        page("Shaders", InspectorTab::Shaders, [&] { drawShadersTab(inspection.shaders(), workspace); });
        ImGui::EndTabBar();
    }
    ImGui::End();
}

void Inspector::State::takeClick(const Controls& controls) {
    const ImGuiIO& io = ImGui::GetIO();
    constexpr ImGuiMouseButton left = ImGuiMouseButton_Left;
    if (ImGui::IsMouseClicked(left)) clicking = !io.WantCaptureMouse && !io.KeyCtrl && !ui::inDoubleClick();
    clicking = clicking && !ImGui::IsMouseDragging(left, 2) && controls.tool == ClickTool::Select;
    if (!clicking || ImGui::IsMouseDown(left)) return;
    clicking = false;
    inspection.pickPixel(
        glm::dvec2(io.MouseClickedPos[left].x / io.DisplaySize.x, io.MouseClickedPos[left].y / io.DisplaySize.y));
    wantedTab = InspectorTab::Lights;
}

/// It stays up beside the shaders, whose edits it shows. The other tabs are about the picture.
void Inspector::State::drawCanvas(float right) {
    if (tab != InspectorTab::Passes && tab != InspectorTab::Shaders) inspection.showTexture(std::nullopt);
    if (inspection.log().shown) {
        canvas.draw(inspection, right);
    } else {
        canvas.close();
    }
}

/// The viewer's panel gives way to the canvas, and to the inspector where the two would leave too little picture.
void Inspector::State::makeRoom(Controls& controls, float right) {
    constexpr float panelAndLegendEms = 44;
    if (inspection.log().shown || (controls.inspectorShown && right < ui::em(panelAndLegendEms))) {
        if (!panelWasShown) panelWasShown = std::exchange(controls.panelShown, false);
    } else if (panelWasShown) {
        controls.panelShown |= *std::exchange(panelWasShown, std::nullopt);
    }
}

Inspector::Inspector(gl::Device& device, const Request& request, const std::function<void()>& wake)
    : state_(std::make_unique<State>(device, wake)) {
    state_->inspection.shaders().watch(request.shaderFolder);
}

Inspector::~Inspector() = default;

bool Inspector::advance(Session& session, glm::ivec2 size, double seconds) {
    return state_->inspection.advance(session, size, seconds);
}

bool Inspector::busy(const Session& session) const {
    return state_->inspection.busy(session);
}

void Inspector::draw(Workspace& workspace, Controls& controls) {
    State& state = *state_;
    Inspection& inspection = state.inspection;
    if (controls.inspectorShown) {
        state.drawPanel(workspace, controls);
        state.takeClick(controls);
    }
    inspection.setOpen(controls.inspectorShown, workspace.session());

    const float right = ImGui::GetIO().DisplaySize.x - width(controls);
    state.drawCanvas(right);
    state.makeRoom(controls, right);
    const ui::Strip strip{Overlay::width(controls), right};
    const bool errorAtTop = controls.tour.running() && !inspection.shaders().error().empty();  // The card is below.
    drawShaderError(inspection.shaders(), strip, errorAtTop);
    if (inspection.log().shown || errorAtTop) return;
    const DebugView view = workspace.session().settings().debugView;
    drawLegend(inspection.frozen() != nullptr && inspection.tinted() ? DebugView::Clusters : view, strip);
}

void Inspector::drawOverPicture(const Controls& controls) {
    if (!controls.inspectorShown || state_->inspection.log().shown) return;
    state_->compare.drawOverPicture(state_->inspection.split(), ImGui::GetIO().DisplaySize.x - width(controls));
    if (state_->tab == InspectorTab::Lights || state_->inspection.frozen() != nullptr)
        state_->lights.drawOverPicture(state_->inspection);
}

float Inspector::width(const Controls& controls) {
    return controls.inspectorShown ? std::min(ui::em(26), ImGui::GetIO().DisplaySize.x) : 0;
}

}  // namespace woodward
