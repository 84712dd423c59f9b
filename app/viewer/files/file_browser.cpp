#include "app/viewer/files/file_browser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cstdlib>
#include <utility>

#include "app/viewer/widgets.hpp"
#include "scenes/builtin/builtin.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "/";
}

std::filesystem::path workingFolder() {
    std::error_code gone;
    const std::filesystem::path folder = std::filesystem::current_path(gone);
    return gone ? homeFolder() : folder;
}

std::string detailOf(const FolderEntry& entry) {
    if (entry.kind == FileKind::Folder) return "folder";
    if (entry.kind == FileKind::Settings) return "settings";
    const std::string size = entry.bytes < 1'000'000 ? fmt::format("{} kB", (entry.bytes + 999) / 1000)
                                                     : fmt::format("{:.1f} MB", double(entry.bytes) / 1e6);
    return entry.kind == FileKind::Environment ? "environment, " + size : size;
}

}  // namespace

void FileBrowser::open(std::vector<std::filesystem::path> recent) {
    std::error_code gone;
    std::erase_if(recent, [&](const auto& file) { return !std::filesystem::is_regular_file(file, gone); });
    recent_ = std::move(recent);
    if (!std::filesystem::is_directory(folder_, gone)) {
        folder_ = recent_.empty() ? workingFolder() : recent_.front().parent_path();
    }
    follow(folder_);
    open_ = appearing_ = true;
}

std::optional<std::filesystem::path> FileBrowser::draw() {
    if (!open_) return std::nullopt;
    if (appearing_) ImGui::OpenPopup("##browser");
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({std::min(ui::em(48), screen.x), std::min(ui::em(32), screen.y)});
    open_ = ImGui::BeginPopupModal("##browser", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    if (!open_) return std::nullopt;

    ui::title("Open a scene, an environment or settings");
    drawPathField();
    const float footer = ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("##places", {ui::em(13), -footer});
    drawPlaces();
    ImGui::EndChild();
    ImGui::SameLine();
    drawEntries();
    if (const auto chosen = std::exchange(chosen_, std::nullopt)) follow(*chosen);

    open_ = !ImGui::Button("Cancel") && !ui::pressed(ImGuiKey_Escape) && !picked_;
    ImGui::SameLine();
    error_.empty() ? ui::note("You can also drop files on the window.") : ui::paragraph(error_, ui::errorColor);
    if (!open_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return std::exchange(picked_, std::nullopt);
}

void FileBrowser::drawPathField() {
    if (ImGui::ArrowButton("##up", ImGuiDir_Up)) chosen_ = folder_.parent_path();
    ui::tooltip("The folder above");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (std::exchange(appearing_, false)) ImGui::SetKeyboardFocusHere();
    // The folder is only a hint, so that one can type a name in it, or a whole path, without deleting anything.
    const std::string hint = folder_.string() + "   (or type a path)";
    if (ImGui::InputTextWithHint("##path", hint.c_str(), typed_.data(), typed_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
        const std::string typed = typed_.data();
        chosen_ = typed.starts_with("builtin:") ? std::filesystem::path(typed)
                  : typed.starts_with("~/")     ? homeFolder() / typed.substr(2)
                                                : folder_ / typed;
        appearing_ = true;  // Enter ends the typing, which may have to go on.
    }
}

void FileBrowser::drawPlaces() {
    int id = 0;
    const auto place = [&](std::string_view name, const std::filesystem::path& path) {
        if (ui::row(id++, name)) chosen_ = path;
        ui::tooltip(path.string());
    };
    ui::note("Folders");
    place("Current", workingFolder());
    place("Home", homeFolder());
    ui::heading("Built in");
    for (const std::string_view source : builtinSources) place(source.substr(source.find(':') + 1), source);
    if (!recent_.empty()) ui::heading("Recent");
    for (const std::filesystem::path& file : recent_) place(file.filename().string(), file);
}

void FileBrowser::drawEntries() {
    ImGui::PushID(folder_.c_str());  // Each folder keeps its own place in the list.
    ui::list("##entries", -ImGui::GetFrameHeightWithSpacing(), entries_.size(), std::nullopt, [&](size_t i) {
        const FolderEntry& entry = entries_[i];
        // The second click of a double click on a folder would land on whatever took its place.
        if (ui::row(int(i), entry.name, false, detailOf(entry)) && !ui::inDoubleClick()) chosen_ = folder_ / entry.name;
    });
    ImGui::PopID();
}

void FileBrowser::follow(std::filesystem::path path) {
    error_.clear();
    std::error_code missing;
    if (std::filesystem::is_directory(path, missing)) {
        path = path.lexically_normal();
        try {
            entries_ = listFolder(path);
            folder_ = path.has_filename() ? path : path.parent_path();
        } catch (const InputError& error) {
            error_ = error.what();
        }
    } else if (std::filesystem::exists(path, missing) || path.string().starts_with("builtin:")) {
        if (path.has_parent_path()) folder_ = path.parent_path();
        picked_ = std::move(path);
    } else {
        error_ = "There is no " + path.string();
        return;
    }
    typed_ = {};
}

}  // namespace woodward
