#include "app/viewer/widgets.hpp"

#include <algorithm>
#include <cfloat>

#include "app/cli/text.hpp"

namespace woodward::ui {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

void beginAnchored(const char* id, ImVec2 anchor, float width, ImGuiWindowFlags flags) {
    const float margin = em(0.7f);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 room(std::max(screen.x - 2 * margin, 1.0f), std::max(screen.y - 2 * margin, 1.0f));
    ImGui::SetNextWindowPos({margin + anchor.x * room.x, margin + anchor.y * room.y}, ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSizeConstraints({std::min(width, room.x), 0}, {std::min(width, room.x), room.y});
    ImGui::Begin(id, nullptr, fixedWindow | flags);
}

void text(std::string_view words) {
    ImGui::TextUnformatted(printable(words).c_str());
}

void paragraph(std::string_view words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos();
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void note(std::string_view words) {
    paragraph(words, ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void heading(std::string_view words) {
    ImGui::Spacing();
    ImGui::Separator();
    note(words);
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(24));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void field(std::string_view label, std::string_view help) {
    ImGui::AlignTextToFramePadding();
    text(label);
    tooltip(help);
    ImGui::SameLine(ImGui::GetWindowWidth() * 0.5f);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

std::optional<size_t> pick(const char* id, size_t current, std::span<const std::string> names) {
    // Labels end at "##", which a name may hold, so names are drawn over controls that have none.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float height = ImGui::GetFrameHeight();
    const ImVec4 clip(corner.x, corner.y, corner.x + ImGui::CalcItemWidth() - height, corner.y + height);

    std::optional<size_t> picked;
    if (ImGui::BeginCombo(id, "", ImGuiComboFlags_HeightLarge)) {
        for (size_t i = 0; i < names.size(); ++i) {
            ImGui::PushID(int(i));
            const ImVec2 start = ImGui::GetCursorPos();
            if (ImGui::Selectable("##entry", i == current)) picked = i;
            ImGui::SetCursorPos(start);
            text(names[i]);
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    if (current < names.size()) {
        ImGui::GetWindowDrawList()->AddText(
            ImGui::GetFont(), ImGui::GetFontSize(), {corner.x + padding.x, corner.y + padding.y},
            ImGui::GetColorU32(ImGuiCol_Text), printable(names[current]).c_str(), nullptr, 0, &clip);
    }
    return picked;
}

}  // namespace woodward::ui
