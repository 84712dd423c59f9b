#include <fmt/format.h>

#include <cfloat>

#include "app/viewer/tour/tour.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {
namespace {

void drawStopList(Tour& tour, Workspace& workspace) {
    std::vector<std::string> titles;
    for (const Lesson& lesson : tour.stops()) titles.push_back(fmt::format("{}. {}", titles.size() + 1, lesson.title));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (const auto picked = ui::pick("##stops", tour.stop(), titles)) tour.goTo(workspace, *picked);
}

void drawStopButtons(Tour& tour, Workspace& workspace) {
    const Lesson& lesson = tour.stops()[tour.stop()];
    for (const bool on : {false, true}) {
        if (ui::button(on ? "On" : "Off", tour.switchedOn() == on, ui::em(3))) tour.switchTo(workspace, on);
        std::string changes;
        for (const std::string& assignment : on ? lesson.on : lesson.off) changes += " --set " + assignment;
        ui::tooltip("X switches." + changes);
        ImGui::SameLine(0, on ? ui::em(1.5f) : ui::em(0.15f));
    }
    ImGui::BeginDisabled(tour.stop() == 0);
    if (ImGui::Button("Back")) tour.step(workspace, -1);
    ImGui::EndDisabled();
    ui::tooltip("B");
    ImGui::SameLine();
    const bool last = tour.stop() + 1 == tour.stops().size();
    ImGui::BeginDisabled(last);
    if (ImGui::Button("Next")) tour.step(workspace, 1);
    ImGui::EndDisabled();
    ui::tooltip("N");
    ImGui::SameLine();
    if (ui::button("End tour", last)) tour.toggle(workspace);
    ui::tooltip("T. Goes back to what you had open.");
}

}  // namespace

void drawTourCard(Tour& tour, Workspace& workspace, const ui::Strip& strip) {
    ui::beginAnchored("##tour", strip, {0, 1}, ui::em(35));  // Subjects are in the middle.
    const bool wide = ImGui::GetWindowWidth() > ui::em(32);
    const Lesson& lesson = tour.stops()[tour.stop()];
    ui::title(lesson.title);
    if (wide) ImGui::SameLine();
    ui::note(fmt::format("{} of {}, more in docs/{}", tour.stop() + 1, tour.stops().size(), lesson.page));
    ui::paragraph(lesson.text);
    ui::note("X: off and on.  N: next.  Drag: look around.  I: inspector.  Tab: panel.");
    // The card grows upwards, so its buttons stay under the pointer from stop to stop.
    ImGui::Spacing();
    drawStopButtons(tour, workspace);
    if (wide) ImGui::SameLine(0, ui::em(1.5f));
    drawStopList(tour, workspace);
    ImGui::End();
}

}  // namespace woodward
