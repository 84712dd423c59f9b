#include "app/viewer/widgets.hpp"

#include <algorithm>
#include <array>
#include <cfloat>

#include "app/cli/text.hpp"

namespace woodward::ui {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

void beginAnchored(const char* id, Strip strip, ImVec2 anchor, float width, ImGuiWindowFlags flags) {
    const float margin = em(0.7f);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float least = std::min(width, em(22)) + 2 * margin;  // It would rather overlap than be narrower.
    const float right = std::min(std::max(strip.right, least), screen.x);
    const float left = std::max(std::min(strip.left, right - least), 0.0f);
    const ImVec2 room(std::max(right - left - 2 * margin, 1.0f), std::max(screen.y - 2 * margin, 1.0f));
    ImGui::SetNextWindowPos({left + margin + anchor.x * room.x, margin + anchor.y * room.y}, ImGuiCond_Always, anchor);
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

void title(std::string_view words) {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts.back());
    paragraph(words);
    ImGui::PopFont();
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
            if (i == current) ImGui::SetItemDefaultFocus();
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

bool button(const char* label, bool lit, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(lit ? ImGuiCol_SliderGrab : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(lit ? ImGuiCol_SliderGrab : ImGuiCol_ButtonHovered));
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(2);
    return clicked;
}

bool search(const char* id, const char* hint, std::string& word) {
    std::array<char, 256> typed{};
    word.copy(typed.data(), typed.size() - 1);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::InputTextWithHint(id, hint, typed.data(), typed.size())) return false;
    word = typed.data();
    return true;
}

bool row(int id, std::string_view name, bool selected, std::string_view detail) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string dim = printable(detail);
    const float detailX = corner.x + ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(dim.c_str()).x;
    const ImVec4 clip(corner.x, corner.y, detailX - em(0.4f), corner.y + em(1.2f));
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_HeaderActive));
    const bool clicked = ImGui::Selectable("##row", selected);
    ImGui::PopStyleColor();
    ImGui::PopID();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddText(ImGui::GetFont(), ImGui::GetFontSize(), corner, ImGui::GetColorU32(ImGuiCol_Text),
                   printable(name).c_str(), nullptr, 0, &clip);
    canvas.AddText({detailX, corner.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), dim.c_str());
    return clicked;
}

void list(const char* id, float height, size_t count, std::optional<size_t> reveal,
          const std::function<void(size_t)>& drawRow) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImGui::GetStyle().FramePadding);
    ImGui::BeginChild(id, {0, height}, true);
    ImGui::PopStyleVar();
    const float pitch = ImGui::GetTextLineHeightWithSpacing();
    const float top = float(reveal.value_or(0)) * pitch;
    ImGuiListClipper clipper;
    clipper.Begin(int(count), pitch);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) drawRow(i);
    }
    const float below = top - ImGui::GetScrollY();
    if (reveal && (below < 0 || below + pitch > ImGui::GetWindowHeight())) {
        ImGui::SetScrollY(std::max(top - ImGui::GetWindowHeight() / 2, 0.0f));
    }
    ImGui::EndChild();
}

bool pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    key = ImGui::GetKeyIndex(key);
#endif
    return ImGui::IsKeyPressed(key);
}

bool inDoubleClick() {
    return ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 2;
}

}  // namespace woodward::ui
