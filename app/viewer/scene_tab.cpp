#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/tabs.hpp"
#include "app/viewer/widgets.hpp"
#include "scenes/choose.hpp"

namespace woodward {
namespace {

constexpr int referenceSamples = 256;

/// Picks one of the scene's things by name, or `nothing` if that is given. The outer optional is empty until then.
std::optional<std::optional<size_t>> pickNamed(const char* label, std::optional<size_t> current,
                                               std::vector<std::string> names, const char* nothing = nullptr) {
    const size_t count = names.size();
    for (size_t i = 0; i < count; ++i) {
        if (names[i].empty()) names[i] = fmt::format("{} {}", label, i);
    }
    if (nothing != nullptr) names.emplace_back(nothing);
    ui::field(label);
    const auto picked = ui::pick(fmt::format("##{}", label).c_str(), current.value_or(count), names);
    if (!picked) return std::nullopt;
    return std::make_optional(*picked < count ? picked : std::nullopt);
}

/// Returns whether a choice of LoadOptions was changed.
bool pickPart(const char* label, std::optional<std::string>& choice, const std::vector<std::string>& names) {
    const auto current = choice ? std::optional(chooseByIndexOrName(*choice, names, label)) : std::nullopt;
    const auto picked = pickNamed(label, current, names, "Default");
    if (!picked || *picked == current) return false;
    choice = *picked ? std::optional(std::to_string(**picked)) : std::nullopt;
    return true;
}

void drawFile(Workspace& workspace) {
    const Session& session = workspace.session();
    const Scene& scene = session.scene();
    ui::title(std::filesystem::path(session.request().source).filename().string());
    ui::tooltip(session.request().source);
    ui::note(fmt::format("nodes {}, materials {}, lights {}", scene.nodes.size(), scene.materials.size(),
                         scene.lights.size()));
    if (std::ranges::none_of(scene.nodes, [](const Node& node) { return node.mesh.has_value(); }))
        ui::paragraph("This scene has no meshes.", ui::warningColor);

    LoadOptions load = session.request().load;
    const bool otherScene = scene.sceneNames.size() > 1 && pickPart("Scene", load.scene, scene.sceneNames);
    const bool otherVariant = !scene.variantNames.empty() && pickPart("Variant", load.variant, scene.variantNames);
    if (otherVariant) workspace.reload(load);
    if (!otherScene) return;
    Request request = session.continuation();
    request.load = load;
    std::erase_if(request.load.edits, [](const SceneEdit& edit) { return edit.key.starts_with("node."); });
    request.shot = forAnotherScene(request.shot);
    workspace.open(std::move(request));
}

void drawCamera(Session& session, Controls& controls) {
    ui::heading("View");
    if (const auto picked = pickNamed("Camera", session.sceneCamera(), namesOf(session.scene().cameras), "Free")) {
        if (*picked) {
            session.setSceneCamera(**picked);
        } else {
            session.freeCamera();
        }
    }
    ui::field("Dragging");
    if (ImGui::RadioButton("Orbit", !controls.flying)) controls.flying = false;
    ImGui::SameLine();
    if (ImGui::RadioButton("Fly", controls.flying)) controls.flying = true;
    ui::field("Speed", "Of the keys W, A, S, D, Q and E. It also follows the size of the scene.");
    ImGui::SliderFloat("##speed", &controls.flySpeed, minFlySpeed, maxFlySpeed, "%.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);

    const Viewpoint view = session.viewpoint();
    if (view.projection != Projection::Perspective) return;
    auto degrees = float(glm::degrees(view.verticalFov));
    ui::field("Field of view", "Vertical, in degrees.");
    if (ImGui::SliderFloat("##fov", &degrees, 5, 120, "%.0f", ImGuiSliderFlags_AlwaysClamp)) session.setFov(degrees);
}

void drawAnimation(Session& session) {
    if (session.scene().clips.empty() && !session.canPlay()) return;
    ui::heading("Animation");
    const std::vector<std::string> clips = namesOf(session.scene().clips);
    if (const auto picked = clips.empty() ? std::nullopt : pickNamed("Clip", session.clip(), clips, "Rest pose")) {
        session.setClip(*picked);
    }
    if (!session.canPlay()) return;
    if (ImGui::Button(session.playing() ? "Pause###play" : "Play###play", {ui::em(4), 0})) {
        session.setPlaying(!session.playing());
    }
    ImGui::SameLine();
    if (session.duration() <= 0) return ui::note(fmt::format("{:.2f} s", session.clipTime()));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    auto seconds = float(session.clipTime());
    if (ImGui::SliderFloat("##time", &seconds, 0, float(session.duration()), "%.2f s")) session.seek(seconds);
    if (ImGui::IsItemActive()) session.setPlaying(false);
}

void drawEnvironment(Workspace& workspace, Controls& controls) {
    const std::string& source = workspace.session().request().shot.environment;
    std::vector<std::string> names(environmentNames.begin(), environmentNames.end());
    const size_t current = std::ranges::find(names, source) - names.begin();
    if (current == names.size()) names.push_back(std::filesystem::path(source).filename());
    names.emplace_back("a file...");
    ui::field("Environment", "Light from afar: built in, or from an .hdr or .exr file.");
    if (const auto picked = ui::pick("##environment", current, names); picked && picked != current) {
        if (*picked + 1 == names.size()) return controls.browser.open(workspace.recents().list());
        workspace.setEnvironment(names[*picked]);
    }
}

void drawBackground(Session& session) {
    static const std::array<std::string, 3> names{"environment", "transparent", "colour"};
    const std::array<Background, 3> kinds{std::nullopt, glm::vec4(0), glm::vec4(0.18f, 0.18f, 0.18f, 1)};
    Background background = session.request().shot.background;
    const size_t current = background ? 1 + size_t(background->a > 0) : 0;
    ui::field("Background");
    if (const auto picked = ui::pick("##background", current, names); picked && picked != current) {
        background = kinds[*picked];
    }
    if (background && background->a > 0) {
        ui::field("Colour", "Linear radiance.");
        if (ImGui::ColorEdit3("##colour", &background->x, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_Float)) {
            background = glm::max(*background, 0.0f);
        }
    }
    session.setBackground(background);
}

void drawReference(Session& session) {
    const std::optional<int> samples = session.request().shot.reference;
    bool on = samples.has_value();
    ui::field("Reference", "Averages many plain renders into the ground truth for a still view.");
    if (ImGui::Checkbox("##reference", &on)) {
        session.setReference(on ? std::optional(referenceSamples) : std::nullopt);
        if (on) session.setPlaying(false);
    }
    if (!samples) return;
    ImGui::SameLine();
    ui::note(fmt::format("{} of {}", session.stillFrames(), *samples));
}

void drawClickTools(Controls& controls) {
    const auto tool = [&](const char* label, ClickTool which, std::string_view help) {
        if (ui::button(label, controls.tool == which))
            controls.tool = controls.tool == which ? ClickTool::Select : which;
        ui::tooltip(help);
    };
    ui::field("Click to set");
    tool("Focus", ClickTool::Focus, "Turns depth of field on, focused on what you click next. Ctrl+click does it too.");
    ImGui::SameLine();
    tool("Blur centre", ClickTool::BlurCentre, "Turns the radial blur on, centred where you click next.");
}

void drawDrafts(const Session& session, Controls& controls) {
    ui::field("Drafts",
              "A slow device draws smaller pictures while the view changes or plays. Screenshots are full size.");
    ImGui::Checkbox("##drafts", &controls.drafts);
    ImGui::SameLine();
    const glm::ivec2 size = session.lastInput().size;
    ui::note(fmt::format("now {} x {}", size.x, size.y));
}

void drawWarnings(const std::vector<std::string>& warnings) {
    if (warnings.empty()) return;
    ImGui::PushStyleColor(ImGuiCol_Text, ui::warningColor);
    const bool open = ImGui::CollapsingHeader(fmt::format("Warnings ({})###warnings", warnings.size()).c_str());
    ImGui::PopStyleColor();
    if (!open) return;
    for (const std::string& warning : warnings) ui::paragraph(warning, ui::warningColor);
}

}  // namespace

void drawSceneTab(Workspace& workspace, Controls& controls) {
    Session& session = workspace.session();
    drawFile(workspace);
    drawWarnings(session.warnings());
    drawCamera(session, controls);
    drawAnimation(session);
    ui::heading("Picture");
    drawEnvironment(workspace, controls);
    drawBackground(session);
    drawReference(session);
    drawDrafts(session, controls);
    drawClickTools(controls);

    ImGui::Spacing();
    if (ImGui::Button("Frame all")) session.frameAll();
    ImGui::SameLine();
    if (ImGui::Button("Screenshot")) controls.wantsScreenshot = true;
    ui::tooltip("Saves the picture, without panels or marks, as a new PNG file in the current folder.");
    ImGui::SameLine();
    if (ImGui::Button("Copy command")) copyCaptureCommand(workspace);
    ui::tooltip("Copies the 'woodward capture' command that renders this view.");
}

}  // namespace woodward
