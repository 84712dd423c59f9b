#include <fmt/format.h>

#include <array>

#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

void exportAndWatch(ShaderReload& shaders, Workspace& workspace) {
    std::filesystem::path folder;
    std::error_code unreadable;
    for (int number = 1; folder.empty() || std::filesystem::exists(folder, unreadable); ++number)
        folder = fmt::format("woodward-shaders-{:03}", number);
    try {
        exportShaders(folder);
        shaders.watch(folder);
        workspace.notify(Notice::Kind::Done, "Wrote the shaders to " + folder.string());
    } catch (const InputError& error) {
        workspace.notify(Notice::Kind::Error, error.what());
    }
}

/// A compiler's later messages mostly follow from its first.
void drawCompilerLog(std::string_view log, int mostMessages) {
    for (int i = 0; i < mostMessages && !log.empty(); ++i) {
        const size_t end = std::min(log.find("; shaders/"), log.size());
        ui::paragraph(log.substr(0, end), ui::errorColor);
        log.remove_prefix(std::min(end + 2, log.size()));
    }
}

}  // namespace

void drawShadersTab(ShaderReload& shaders, Workspace& workspace) {
    ui::note("Save a file in this folder, and the picture follows. A shader that does not compile changes nothing.");
    std::array<char, 4096> typed{};
    shaders.folder().native().copy(typed.data(), typed.size() - 1);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputTextWithHint("##folder", "A folder of shaders, then Enter", typed.data(), typed.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
        shaders.watch(typed.data());
    }
    const float width = ui::shareOfLine(2);
    if (ImGui::Button("Write a copy", {width, 0})) exportAndWatch(shaders, workspace);
    ui::tooltip("Writes the built-in shaders to a new folder in the current one, and watches that.");
    ImGui::SameLine();
    if (ImGui::Button("Use the built-in ones", {width, 0})) shaders.watch({});

    ImGui::BeginChild("##state");
    if (const std::string error = shaders.error(); !error.empty()) {
        ui::heading("Error");
        drawCompilerLog(error, 20);
    }
    ui::heading(shaders.edited().empty()
                    ? "The built-in shaders are in use."
                    : fmt::format("Edits in use. Programs last rebuilt: {}", shaders.rebuiltCount()));
    for (const std::string& path : shaders.edited()) ui::text(path);
    if (!shaders.ignored().empty()) ui::heading("The C++ compiles these too, so their edits need a new build");
    for (const std::string& path : shaders.ignored()) ui::paragraph(path, ui::warningColor);
    ImGui::EndChild();
}

void drawShaderError(const ShaderReload& shaders, ui::Strip strip, bool top) {
    const std::string error = shaders.error();
    if (error.empty()) return;
    ui::beginAnchored("##shader error", strip, {1, top ? 0.0f : 1.0f}, ui::em(32), ImGuiWindowFlags_NoInputs);
    drawCompilerLog(error, 3);
    ui::note("The last good shaders stay in use.");
    ImGui::End();
}

}  // namespace woodward
