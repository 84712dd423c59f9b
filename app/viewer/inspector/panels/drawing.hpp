// What the inspector's panels share.
#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <vector>

#include "app/viewer/widgets.hpp"
#include "renderer/gl/objects.hpp"

namespace woodward::ui {

inline ImU32 packed(const glm::vec3& color, float alpha = 1) {
    return ImColor(color.r, color.g, color.b, alpha);
}

/// From 0 to 1 across and down the picture, to the window.
inline ImVec2 inWindow(glm::dvec2 place) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    return {float(place.x) * screen.x, float(place.y) * screen.y};
}

/// A C cast, since the type is a pointer in some versions and an integer in others.
inline ImTextureID idOf(const gl::Texture& texture) {
    return (ImTextureID)intptr_t(texture.name());
}

/// Puts a bar of a share of the width behind the next row.
inline void barBehindRow(double share) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x * float(glm::clamp(share, 0.0, 1.0));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + width, corner.y + em(1.05f)},
                                              IM_COL32(255, 170, 70, 48));
}

/// A square of colour, after which the line goes on.
inline void swatch(const glm::vec3& color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y + em(0.15f)},
                                              {corner.x + em(0.7f), corner.y + em(0.85f)}, packed(color));
    ImGui::Dummy({em(0.55f), em(1)});
    ImGui::SameLine();
}

/// A strip of colours. Labels are evenly spaced, as the stops of a gradient or the middles of bands are.
inline void scale(std::span<const glm::vec3> colors, const std::vector<std::string>& labels, bool banded) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const size_t parts = banded ? colors.size() : colors.size() - 1;
    const float step = width / float(parts);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (size_t i = 0; i < parts; ++i) {
        const float x = corner.x + float(i) * step;
        const ImU32 left = packed(colors[i]);
        const ImU32 right = packed(colors[banded ? i : i + 1]);
        list.AddRectFilledMultiColor({x, corner.y}, {x + step, corner.y + em(0.7f)}, left, right, right, left);
    }
    for (size_t i = 0; i < labels.size(); ++i) {
        const float textWidth = ImGui::CalcTextSize(labels[i].c_str()).x;
        const float x = (float(i) + (banded ? 0.5f : 0)) * step - textWidth / 2;
        list.AddText({corner.x + std::max(std::min(x, width - textWidth), 0.0f), corner.y + em(0.85f)},
                     ImGui::GetColorU32(ImGuiCol_Text), labels[i].c_str());
    }
    ImGui::Dummy({0, em(1.85f)});
}

/// The width of each of a row of buttons that fill the line.
inline float shareOfLine(int buttons) {
    return (ImGui::GetContentRegionAvail().x - float(buttons - 1) * ImGui::GetStyle().ItemSpacing.x) / float(buttons);
}

}  // namespace woodward::ui
