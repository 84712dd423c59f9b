// The viewer's few kinds of control. Text from files goes through these, which never read it as a format or an ID.
#pragma once

#include <imgui.h>

#include <cfloat>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace woodward::ui {

inline constexpr ImU32 warningColor = IM_COL32(236, 190, 100, 255);
inline constexpr ImU32 errorColor = IM_COL32(244, 128, 116, 255);
inline constexpr ImU32 selectionColor = IM_COL32(255, 160, 50, 255);

/// A length in heights of the font, which follows the screen's density.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

/// A part of the screen's width, such as what the panel and the inspector leave. It starts as all of it.
struct Strip {
    float left = 0;
    float right = FLT_MAX;
};

/// Begins a window of at most a given width. `anchor` runs from 0 to 1 across the strip and down it.
void beginAnchored(const char* id, Strip strip, ImVec2 anchor, float width, ImGuiWindowFlags flags = 0);

void text(std::string_view words);
/// Wraps at the edge of the window.
void paragraph(std::string_view words, ImU32 color = ImGui::GetColorU32(ImGuiCol_Text));
void note(std::string_view words);
void title(std::string_view words);
void heading(std::string_view words);
/// For the last item.
void tooltip(std::string_view words);

/// Starts a row with a label. The next control fills the rest of it.
void field(std::string_view label, std::string_view help = {});

/// A drop-down list. Returns the entry that was just picked.
std::optional<size_t> pick(const char* id, size_t current, std::span<const std::string> names);

/// A button that can stand out, as what is on or what to press next.
bool button(const char* label, bool lit, float width = 0);
/// A field for a word to look for. Returns whether it changed.
bool search(const char* id, const char* hint, std::string& word);

/// A line of a list, with a dim detail at its right. Returns whether it was clicked.
bool row(int id, std::string_view name, bool selected = false, std::string_view detail = {});
/// A scrolling list of such lines, which lays out only those in sight. It scrolls to bring `reveal` there.
void list(const char* id, float height, size_t count, std::optional<size_t> reveal,
          const std::function<void(size_t)>& drawRow);

bool pressed(ImGuiKey key);
/// Whether the latest press of the left button was the second of two.
bool inDoubleClick();

}  // namespace woodward::ui
