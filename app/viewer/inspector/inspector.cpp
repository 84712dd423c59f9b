#include "app/viewer/inspector/inspector.hpp"

#include <fmt/format.h>

#include "app/viewer/inspector/pass_timings.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {
namespace {

void drawHeatLegend() {
    // Evenly spaced in the logarithm of the count.
    constexpr std::array<ImU32, 5> stops{IM_COL32(0, 0, 255, 255), IM_COL32(0, 255, 255, 255), IM_COL32(0, 255, 0, 255),
                                         IM_COL32(255, 255, 0, 255), IM_COL32(255, 0, 0, 255)};
    constexpr std::array<const char*, 5> counts{"1", "3", "8", "23", "64+"};
    ui::beginAnchored("##legend", {0.5f, 1}, ui::em(14), ImGuiWindowFlags_NoInputs);
    ui::note("Lights in the cluster");
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float step = width / (stops.size() - 1);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (size_t i = 0; i < stops.size(); ++i) {
        const float x = corner.x + float(i) * step;
        const float textX = x - ImGui::CalcTextSize(counts[i]).x * float(i) * step / width;
        canvas.AddText({textX, corner.y + ui::em(0.8f)}, ImGui::GetColorU32(ImGuiCol_Text), counts[i]);
        if (i + 1 == stops.size()) break;
        canvas.AddRectFilledMultiColor({x, corner.y}, {x + step, corner.y + ui::em(0.6f)}, stops[i], stops[i + 1],
                                       stops[i + 1], stops[i]);
    }
    ImGui::Dummy({0, ui::em(1.8f)});
    ImGui::End();
}

/// A name and a time, over a bar of its share of the frame.
void drawRow(std::string_view name, std::string_view description, double milliseconds, double share) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (share > 0) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + width * float(share), corner.y + ui::em(1.1f)},
                                                  ImGui::GetColorU32(ImGuiCol_PlotHistogram, 0.6f));
    }
    const std::string time = fmt::format("{:.2f} ms", milliseconds);
    ImGui::BeginGroup();
    ui::text(name);
    ImGui::SameLine(width - ImGui::CalcTextSize(time.c_str()).x);
    ui::text(time);
    ImGui::EndGroup();
    ui::tooltip(description);
}

void drawPassesTab(const PassTimings& timings, const gl::DeviceInfo& device) {
    double total = 0;
    for (const PassRecord& pass : timings.passes()) total += pass.milliseconds;
    for (const PassRecord& pass : timings.passes()) {
        drawRow(pass.name, pass.description, pass.milliseconds, total > 0 ? pass.milliseconds / total : 0);
    }
    ImGui::Separator();
    drawRow("all passes", "", total, 0);
    ui::note(fmt::format("{:.0f} MiB on {}", double(gl::allocatedBytes()) / (1 << 20), device.renderer));
}

}  // namespace

struct Inspector::State {
    PassTimings timings;
    bool shown = false;
};

Inspector::Inspector(const Request& /*request*/, std::function<void()> /*wake*/) : state_(std::make_unique<State>()) {}

Inspector::~Inspector() = default;

bool Inspector::advance(Session& session, glm::ivec2 size, double seconds) {
    const double now = ImGui::GetTime();
    const bool timed = state_->shown && state_->timings.due(now);
    const bool rendered = session.advance(size, seconds, [&](FrameInput& input) { input.timePasses = timed; });
    if (rendered && timed) state_->timings.add(session.pipeline().passes(), now);
    return rendered;
}

bool Inspector::busy(const Session& session) const {
    return !session.finished();
}

void Inspector::draw(Workspace& workspace, Controls& controls) {
    Session& session = workspace.session();
    if (session.settings().debugView == DebugView::Clusters) drawHeatLegend();
    if (!std::exchange(state_->shown, controls.inspectorShown) && state_->shown) session.refresh();
    if (!state_->shown) return;
    ui::beginAnchored("##inspector", {1, 0}, width(controls));
    drawPassesTab(state_->timings, session.pipeline().device().info());
    ImGui::End();
}

float Inspector::width(const Controls& controls) {
    return controls.inspectorShown ? ui::em(26) : 0;
}

}  // namespace woodward
