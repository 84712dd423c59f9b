#include "app/viewer/controls.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "app/cli/capture_command.hpp"
#include "app/cli/text.hpp"
#include "app/viewer/editing/selection_mark.hpp"
#include "app/viewer/widgets.hpp"

namespace woodward {
namespace {

constexpr float dragThreshold = 3;

struct Shortcut {
    int key;
    std::string_view name;
    std::string_view meaning;
    void (*act)(Controls&, Workspace&);
    bool repeats = false;
};

void step(Session& session, int frames) {
    session.setPlaying(false);
    session.seek(session.clipTime() + frames / session.request().shot.fps);
}

void nextCamera(Session& session) {
    const size_t count = session.scene().cameras.size();
    if (count > 0) session.setSceneCamera((session.sceneCamera().value_or(count - 1) + 1) % count);
}

void toggleHeatMap(Settings& settings) {
    settings.debugView = settings.debugView == DebugView::Clusters ? DebugView::None : DebugView::Clusters;
}

void escape(Controls& controls, Workspace& workspace) {
    if (workspace.loading()) return workspace.cancelLoad();
    if (std::exchange(controls.tool, ClickTool::Select) == ClickTool::Select) workspace.session().select({});
}

void showHelp(Controls& controls, Workspace& /*workspace*/) {
    controls.panelShown = true;
    controls.wantedTab = PanelTab::Help;
}

constexpr auto shortcuts = std::to_array<Shortcut>({
    {GLFW_KEY_O, "O", "Open a file",
     [](Controls& controls, Workspace& work) { controls.browser.open(work.recents().list()); }},
    {GLFW_KEY_R, "R", "Read the scene again",
     [](Controls&, Workspace& work) { work.reload(work.session().request().load); }},
    {GLFW_KEY_T, "T", "Start or end the tour", [](Controls& controls, Workspace& work) { controls.tour.toggle(work); }},
    {GLFW_KEY_N, "N", "Tour: next stop", [](Controls& controls, Workspace& work) { controls.tour.step(work, 1); }},
    {GLFW_KEY_B, "B", "Tour: back", [](Controls& controls, Workspace& work) { controls.tour.step(work, -1); }},
    {GLFW_KEY_X, "X", "Tour: off or on",
     [](Controls& controls, Workspace& work) { controls.tour.switchTo(work, !controls.tour.switchedOn()); }},
    {GLFW_KEY_G, "G", "Orbit or fly", [](Controls& controls, Workspace&) { controls.flying = !controls.flying; }},
    {GLFW_KEY_F, "F", "Frame everything", [](Controls&, Workspace& work) { work.session().frameAll(); }},
    {GLFW_KEY_V, "V", "Next scene camera", [](Controls&, Workspace& work) { nextCamera(work.session()); }},
    {GLFW_KEY_SPACE, "Space", "Play or pause",
     [](Controls&, Workspace& work) { work.session().setPlaying(!work.session().playing()); }},
    {GLFW_KEY_LEFT, "Left", "One frame back", [](Controls&, Workspace& work) { step(work.session(), -1); }, true},
    {GLFW_KEY_RIGHT, "Right", "One frame on", [](Controls&, Workspace& work) { step(work.session(), 1); }, true},
    {GLFW_KEY_H, "H", "Cluster heat map", [](Controls&, Workspace& work) { toggleHeatMap(work.session().settings()); }},
    {GLFW_KEY_I, "I", "Frame inspector",
     [](Controls& controls, Workspace&) { controls.inspectorShown = !controls.inspectorShown; }},
    {GLFW_KEY_P, "P", "Save a screenshot", [](Controls& controls, Workspace&) { controls.wantsScreenshot = true; }},
    {GLFW_KEY_C, "C", "Copy capture command", [](Controls&, Workspace& work) { copyCaptureCommand(work); }},
    {GLFW_KEY_TAB, "Tab", "Hide or show the panel",
     [](Controls& controls, Workspace&) { controls.panelShown = !controls.panelShown; }},
    {GLFW_KEY_ESCAPE, "Esc", "Stop loading; deselect", escape},
    {GLFW_KEY_F1, "F1", "This help", showHelp},
});

constexpr auto gestures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Drag", "Orbit; flying: look"},
    {"Right drag", "Look around"},
    {"Middle or Shift drag", "Pan"},
    {"Wheel", "Zoom; flying: speed"},
    {"Click", "Select"},
    {"Ctrl+click", "Focus the lens there"},
    {"Double click", "Orbit that point"},
    {"W A S D", "Move; Shift is faster"},
    {"Q E", "Down, up"},
});

void selectAt(Controls& controls, Session& session, glm::dvec2 place) {
    if (const auto light = controls.showsLights() ? lightAt(session, place) : std::nullopt) {
        return session.select({.node = session.scene().lights[*light].node});
    }
    const auto hit = session.hitAt(place);
    session.select(hit ? hit->owner : Selection());
    if (!hit) return;
    controls.wantedTab = PanelTab::Edit;
    if (controls.listing == SceneTree::Listing::Lights) controls.listing = SceneTree::Listing::Nodes;
}

void applyClicks(Controls& controls, Workspace& workspace) {
    const ImGuiIO& io = ImGui::GetIO();
    constexpr ImGuiMouseButton left = ImGuiMouseButton_Left;
    const glm::dvec2 place(io.MousePos.x / io.DisplaySize.x, io.MousePos.y / io.DisplaySize.y);
    if (!io.WantCaptureMouse && ImGui::IsMouseClicked(left)) {
        const ClickTool tool = io.KeyCtrl ? ClickTool::Focus : controls.tool;
        controls.click.reset();
        if (tool != ClickTool::Select) {
            if (clickWith(tool, workspace, place)) controls.tool = ClickTool::Select;
        } else if (ImGui::IsMouseDoubleClicked(left)) {
            workspace.session().focusAt(place);
        } else if (!controls.inspectorShown) {
            controls.click = place;
            controls.clickTime = ImGui::GetTime();
        }
    }
    if (ImGui::IsMouseDragging(left, dragThreshold)) controls.click.reset();
    const bool single = !ImGui::IsMouseDown(left) && ImGui::GetTime() > controls.clickTime + io.MouseDoubleClickTime;
    if (controls.click && single) selectAt(controls, workspace.session(), *std::exchange(controls.click, std::nullopt));
}

void applyPointer(Controls& controls, Session& session) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantCaptureMouse) return;
    if (io.MouseWheel != 0 && (controls.flying || ImGui::IsMouseDown(ImGuiMouseButton_Right))) {
        controls.flySpeed = std::clamp(controls.flySpeed * std::pow(1.25f, io.MouseWheel), minFlySpeed, maxFlySpeed);
    } else if (io.MouseWheel != 0) {
        session.freeCamera().dolly(io.MouseWheel);
    }

    const glm::dvec2 drag = glm::dvec2(io.MouseDelta.x, io.MouseDelta.y) / double(io.DisplaySize.y);
    if (drag == glm::dvec2(0)) return;
    const auto dragging = [](ImGuiMouseButton button) { return ImGui::IsMouseDragging(button, dragThreshold); };
    const bool left = dragging(ImGuiMouseButton_Left);
    if (dragging(ImGuiMouseButton_Middle) || (left && io.KeyShift && !controls.flying)) {
        session.freeCamera().pan(drag);
    } else if (dragging(ImGuiMouseButton_Right) || (left && controls.flying)) {
        session.freeCamera().look(drag);
    } else if (left) {
        session.freeCamera().orbit(drag);
    }
}

}  // namespace

void Controls::openFile(Workspace& workspace, const std::filesystem::path& file) {
    const FileKind kind = fileKindOf(file);
    const bool isScene = kind != FileKind::Environment && kind != FileKind::Settings;
    workspace.openFile(file, isScene ? tour.abandon() : std::nullopt);
}

bool Controls::apply(const Window& window, const Window::Events& events, Workspace& workspace, double seconds) {
    std::vector<std::filesystem::path> dropped = events.droppedFiles;  // Settings come last, to apply to the new scene.
    std::ranges::partition(dropped, [](const auto& file) { return fileKindOf(file) != FileKind::Settings; });
    for (const std::filesystem::path& file : dropped) openFile(workspace, file);
    applyClicks(*this, workspace);
    applyPointer(*this, workspace.session());

    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantTextInput || browser.isOpen()) return click.has_value();
    for (const Window::KeyPress& press : events.keys) {
        const auto* shortcut = std::ranges::find(shortcuts, press.key, &Shortcut::key);
        if (shortcut != shortcuts.end() && (shortcut->repeats || !press.repeated)) shortcut->act(*this, workspace);
    }

    const auto axis = [&](int more, int less) { return int(window.held(more)) - int(window.held(less)); };
    const glm::dvec3 direction(axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_E, GLFW_KEY_Q),
                               axis(GLFW_KEY_W, GLFW_KEY_S));
    if (direction == glm::dvec3(0) || io.KeyCtrl) return click.has_value();
    workspace.session().freeCamera().fly(direction, seconds * flySpeed * (io.KeyShift ? 4 : 1));
    return true;
}

void copyCaptureCommand(Workspace& workspace) {
    const std::string command = captureCommand(workspace.session().snapshot());
    ImGui::SetClipboardText(command.c_str());
    std::puts(printable(command).c_str());
    std::fflush(stdout);
    if (workspace.session().snapshotIsExact()) {
        workspace.notify(Notice::Kind::Done, "Copied the capture command");
    } else {
        workspace.notify(Notice::Kind::Warning, "Copied the capture command. Its view is level and in perspective.");
    }
}

void drawControlsTab() {
    const auto row = [](std::string_view name, std::string_view meaning) {
        ui::note(name);
        ImGui::SameLine(ui::em(10));
        ui::text(meaning);
    };
    for (const auto& [name, meaning] : gestures) row(name, meaning);
    ImGui::Separator();
    for (const Shortcut& shortcut : shortcuts) row(shortcut.name, shortcut.meaning);
    ImGui::Separator();
    ui::note("Drop a scene, an .hdr or .exr environment, or a .json settings file on the window to open it.");
}

}  // namespace woodward
