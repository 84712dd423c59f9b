#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"
#include "scenes/import/files.hpp"

namespace woodward {
namespace {

std::string bufferText(size_t bytes) {
    if (bytes >= 1 << 20) return fmt::format("buffer, {:.1f} MiB", double(bytes) / (1 << 20));
    return bytes >= 1024 ? fmt::format("buffer, {} KiB", bytes / 1024) : fmt::format("buffer, {} B", bytes);
}

void drawBindings(Inspection& inspection, const LoggedPass& pass, bool written) {
    ui::heading(written ? "Writes" : "Reads");
    ImGui::PushID(int(written));
    for (const bool textures : {true, false}) {
        for (size_t i = 0; i < pass.bindings.size(); ++i) {
            const Binding& binding = pass.bindings[i];
            if (writes(binding.access.use) != written || binding.shape.has_value() != textures) continue;
            ImGui::BeginDisabled(!textures);
            if (ui::row(int(i), binding.name, textures && inspection.log().shown == pass.keyOf(binding),
                        textures ? shapeText(*binding.shape) : bufferText(binding.bytes))) {
                inspection.showTexture(pass.keyOf(binding));
            }
            ImGui::EndDisabled();
        }
    }
    ImGui::PopID();
}

void drawOpenPass(Inspection& inspection, const PassKey& key) {
    ui::title(key.name);
    const LoggedPass* pass = inspection.log().find(key);
    if (pass == nullptr) return ui::note("This frame did not need it. Cut renders all that is cached again.");
    ui::paragraph(pass->description);
    for (const std::string_view shader : pass->shaders) ui::note(fmt::format("shaders/{}", shader));
    drawBindings(inspection, *pass, true);
    drawBindings(inspection, *pass, false);
}

void drawTextureChoice(Inspection& inspection) {
    const PassLog& log = inspection.log();
    std::vector<std::string> names{"the picture"};
    size_t current = log.shown ? SIZE_MAX : 0;
    for (const bool ofOtherViews : {false, true}) {
        for (const auto& [name, key] : log.named()) {
            if ((name.find('/') != std::string::npos) != ofOtherViews) continue;
            if (key == log.shown) current = names.size();
            names.push_back(name);
        }
    }
    if (current == SIZE_MAX) {
        current = names.size();
        names.push_back("a texture of " + log.shown->pass.name);
    }
    ImGui::AlignTextToFramePadding();
    ui::text("Show");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui::em(13));
    if (const auto picked = ui::pick("##texture", current, names); picked && picked != current)
        inspection.showTexture(*picked == 0 ? std::nullopt : std::optional(log.named().at(names[*picked])));
    ui::tooltip("A texture by its name, as the frame leaves it.");
    ImGui::SameLine();
    if (bool extra = inspection.extraBuffers(); ImGui::Checkbox("--aov too", &extra)) inspection.setExtraBuffers(extra);
    ui::tooltip("Also runs the passes of depth, id, normal and albedo, which the picture does not need.");
}

}  // namespace

void PassesTab::draw(Inspection& inspection, const gl::DeviceInfo& device) {
    const PassLog& log = inspection.log();
    drawTextureChoice(inspection);
    ui::search("##pass", "Find a pass", word_);
    const float room = ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing();
    drawList(inspection, std::max(log.open ? 0.42f * room : room, ui::em(3)));

    double total = 0;
    for (const LoggedPass& pass : log.passes()) total += pass.milliseconds;
    ui::text(fmt::format("{} passes, {:.2f} ms, {:.0f} MiB", log.passes().size(), total,
                         double(gl::allocatedBytes()) / (1 << 20)));
    ui::tooltip(fmt::format("On {}. The memory includes the inspector's own.", device.renderer));
    if (!log.open) return;
    ImGui::Separator();
    ImGui::BeginChild("##open");
    drawOpenPass(inspection, PassKey(*log.open));
    ImGui::EndChild();
}

void PassesTab::drawList(Inspection& inspection, float height) {
    const PassLog& log = inspection.log();
    std::vector<const LoggedPass*> rows;
    std::optional<size_t> open;
    double longest = 1e-9;
    for (const LoggedPass& pass : log.passes()) {
        longest = std::max(longest, pass.milliseconds);
        if (pass.key.name.find(lowerCase(word_)) == std::string::npos) continue;
        if (pass.key == log.open) open = rows.size();
        rows.push_back(&pass);
    }
    const int move = int(ui::pressed(ImGuiKey_DownArrow)) - int(ui::pressed(ImGuiKey_UpArrow));
    if (move != 0 && !rows.empty()) {
        open = open ? std::clamp<ptrdiff_t>(ptrdiff_t(*open) + move, 0, std::ssize(rows) - 1) : 0;
        inspection.openPass(rows[*open]->key);
    }
    if (rows.empty() && !word_.empty()) return ui::note("No pass of this frame matches.");
    const bool opened = std::exchange(revealed_, log.open) != log.open;
    ui::list("##passes", height, rows.size(), opened ? open : std::nullopt, [&](size_t i) {
        const LoggedPass& pass = *rows[i];
        const std::string name =
            pass.key.occurrence > 0 ? fmt::format("{} ({})", pass.key.name, pass.key.occurrence + 1) : pass.key.name;
        ui::barBehindRow(pass.milliseconds / longest);
        if (ui::row(int(i), name, i == open, fmt::format("{:.2f} ms", pass.milliseconds))) {
            i == open ? inspection.closePass() : inspection.openPass(pass.key);
        }
        ui::tooltip(pass.description);
    });
}

}  // namespace woodward
