#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "app/viewer/tabs.hpp"
#include "app/viewer/widgets.hpp"
#include "scenes/import/files.hpp"

namespace woodward {
namespace {

struct ValueEditor {
    const Setting& setting;

    void operator()(bool* value) const { ImGui::Checkbox("##value", value); }
    void operator()(int* value) const {
        ImGui::SliderInt("##value", value, int(setting.min), int(setting.max), "%d", flags());
    }
    void operator()(float* value) const {
        ImGui::SliderFloat("##value", value, float(setting.min), float(setting.max), "%.3g", flags());
    }
    void operator()(std::optional<float>* value) const {
        bool automatic = !*value;
        if (ImGui::Checkbox(automatic ? "auto###auto" : "###auto", &automatic)) {
            *value = automatic ? std::nullopt : std::optional(float(std::clamp(0.0, setting.min, setting.max)));
        }
        if (!*value) return;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        (*this)(&**value);
    }
    void operator()(std::string* value) const {
        // It takes effect on Enter, since half a name means nothing.
        std::array<char, 256> typed{};
        value->copy(typed.data(), typed.size() - 1);
        if (ImGui::InputTextWithHint("##value", "none", typed.data(), typed.size(),
                                     ImGuiInputTextFlags_EnterReturnsTrue)) {
            *value = typed.data();
        }
    }
    void operator()(const Choice& value) const {
        const std::vector<std::string> names(value.names.begin(), value.names.end());
        if (const auto picked = ui::pick("##value", *value.index, names)) *value.index = uint8_t(*picked);
    }

    /// A range of many decades needs a logarithmic slider.
    [[nodiscard]] ImGuiSliderFlags flags() const {
        const bool wide = setting.min >= 0 && setting.max >= 100;
        return ImGuiSliderFlags_AlwaysClamp | (wide ? ImGuiSliderFlags_Logarithmic : 0);
    }
};

std::string spaced(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string groupTitle(std::string_view group) {
    static const std::map<std::string_view, std::string> spelledOut{
        {"env", "Environment"},      {"ssr", "Screen-space reflections"},
        {"ao", "Ambient occlusion"}, {"sss", "Skin"},
        {"taa", "Anti-aliasing"},    {"dof", "Depth of field"},
        {"blur", "Screen blur"},     {"tonemap", "Tone mapping"}};
    if (spelledOut.contains(group)) return spelledOut.at(group);
    std::string title = spaced(group);
    title.front() = char(std::toupper(title.front()));
    return title;
}

}  // namespace

void drawSetting(const Setting& setting) {
    const std::string help = fmt::format("{} ({}: {}{}{})", setting.help, setting.key, rangeText(setting),
                                         setting.unit.empty() ? "" : " ", setting.unit);
    ImGui::PushID(setting.key.begin(), setting.key.end());
    ui::field(spaced(setting.key.substr(setting.key.find('.') + 1)), help);
    std::visit(ValueEditor{setting}, setting.value);
    ui::tooltip(help);
    ImGui::PopID();
}

void drawSettingsTab(Workspace& workspace, Controls& controls, std::string& word) {
    Session& session = workspace.session();
    const std::vector<std::string> presets(presetNames.begin(), presetNames.end());
    ui::field("Preset", "Picking one resets every setting. Ctrl+click a slider to type its value.");
    if (const auto picked = ui::pick("##preset", size_t(session.request().settings.preset), presets)) {
        session.setPreset(Preset(*picked));
    }
    ui::field("File");
    if (ImGui::Button("Save")) workspace.saveSettings();
    ui::tooltip("Writes the settings and your edits of the scene to a new file for --settings, in the current folder.");
    ImGui::SameLine();
    if (ImGui::Button("Load...")) controls.browser.open(workspace.recents().list());
    ui::search("##search", "Find a setting", word);

    const std::string sought = lowerCase(spaced(word));
    std::string_view group;
    bool open = false;
    session.settings().describe([&](const Setting& setting) {
        if (lowerCase(spaced(fmt::format("{} {}", setting.key, setting.help))).find(sought) == std::string::npos)
            return;
        const std::string_view prefix = setting.key.substr(0, setting.key.find('.'));
        if (std::exchange(group, prefix) != prefix) {
            if (!word.empty()) ui::heading(groupTitle(group));
            open = !word.empty() || ImGui::CollapsingHeader(groupTitle(group).c_str());
        }
        if (open) drawSetting(setting);
    });
    if (group.empty()) ui::note("No setting matches.");
}

}  // namespace woodward
