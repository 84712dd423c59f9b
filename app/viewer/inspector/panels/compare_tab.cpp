#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/viewer/gui.hpp"
#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"
#include "app/viewer/tabs.hpp"
#include "scenes/image/compare.hpp"
#include "scenes/import/files.hpp"

namespace woodward {
namespace {

using Against = SplitView::Against;

/// A label that ends, or starts, at a point of the picture.
void drawTag(const std::string& words, ImVec2 point, bool before) {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    const float pad = ui::em(0.35f);
    const float x = before ? point.x - size.x - 3 * pad : point.x + 3 * pad;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({x - pad, point.y - pad}, {x + size.x + pad, point.y + size.y + pad},
                       ImGui::GetColorU32(ImGuiCol_WindowBg), pad);
    list.AddText({x, point.y}, ImGui::GetColorU32(ImGuiCol_Text), words.c_str());
}

/// Evenly spaced errors from 0 to 1, as the map colours them.
std::vector<glm::vec3> flipRamp(int stops) {
    Comparison ramp{.errors = FloatImage(stops, 1, 1)};
    for (int i = 0; i < stops; ++i) ramp.errors.at(i, 0) = float(i) / float(stops - 1);
    const ByteImage map = heatMap({ByteImage(stops, 1)}, ramp);
    std::vector<glm::vec3> colors(stops);
    for (int i = 0; i < stops; ++i) colors[i] = glm::vec3(map.at(i, 0, 0), map.at(i, 0, 1), map.at(i, 0, 2)) / 255.0f;
    return colors;
}

void drawTruthControls(SplitView& split) {
    ui::field("Samples", "As --reference N. The truth starts again when the view or its settings change.");
    ImGui::SliderInt("##samples", &split.truthSamples, 1, 4096, "%d",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::ProgressBar(float(split.samplesDone()) / float(split.truthSamples), {-FLT_MIN, 0},
                       fmt::format("{} of {}", split.samplesDone(), split.truthSamples).c_str());
    ImGui::Checkbox("With settings of its own", &split.truthHasOwnSettings);
    ui::tooltip("The truth then stays as it is while you change the settings of the live picture.");
}

}  // namespace

void CompareTab::draw(SplitView& split, Session& session) {
    constexpr std::array<const char*, 3> choices{"Nothing", "Other settings", "The truth"};
    ui::note("Compare the live picture with");
    const float width = ui::shareOfLine(choices.size());
    for (size_t i = 0; i < choices.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (ui::button(choices[i], split.against() == Against(i), width)) split.compareWith(Against(i), session);
    }
    if (split.against() == Against::Nothing) {
        ui::note("Other settings render beside the live picture, frame for frame.");
        return ui::note(
            "The truth is what --reference gives: many plain renders, averaged over the pixel and the lens.");
    }
    if (split.against() == Against::Truth) drawTruthControls(split);
    if (split.against() == Against::Truth && session.playing())
        ui::paragraph("The truth waits for a pause.", ui::warningColor);
    drawResult(split);
    if (split.against() == Against::Settings || split.truthHasOwnSettings) drawSettings(split, session);
}

void CompareTab::drawResult(const SplitView& split) {
    ImGui::Separator();
    if (!split.error().empty()) return ui::paragraph(split.error(), ui::errorColor);
    const auto& difference = split.difference();
    ui::title(difference ? fmt::format("FLIP {:.4f}", difference->flip) : "FLIP ...");
    ui::tooltip("The mean of the map, as 'woodward compare' gives it: 0 is no difference, and 1 the most.");
    if (!difference) {
        ui::note("Waiting for both pictures");
    } else if (difference->psnr >= highestPsnr) {
        ui::note("The pictures are equal");
    } else {
        ui::note(fmt::format("PSNR {:.1f} dB{}", difference->psnr, difference->final ? "" : ", still changing"));
    }
    const float width = ui::shareOfLine(2);
    if (ui::button("Side by side", !showsFlip_, width)) showsFlip_ = false;
    ui::tooltip("Drag the divider.");
    ImGui::SameLine();
    if (ui::button("FLIP map", showsFlip_, width)) showsFlip_ = true;
    if (!showsFlip_) return;
    const std::vector<std::string> labels{"0", "0.25", "0.5", "0.75", "1"};
    ui::scale(flipRamp(int(labels.size())), labels, false);
    ui::note("Each side meters its own exposure, unless exposure.ev is set.");
}

void CompareTab::drawSettings(SplitView& split, Session& session) {
    ui::heading("The settings on the right");
    const float width = ui::shareOfLine(3);
    if (ImGui::Button("As the left", {width, 0})) split.settings = session.settings();
    ImGui::SameLine();
    if (ImGui::Button("Swap", {width, 0})) std::swap(split.settings, session.settings());
    ImGui::SameLine();
    std::vector<std::string> presets{"Preset"};
    presets.insert(presets.end(), presetNames.begin(), presetNames.end());
    ImGui::SetNextItemWidth(width);
    if (const auto picked = ui::pick("##preset", 0, presets); picked > 0) {
        std::vector<std::string> alreadyReported;
        split.settings = SettingLayers{.preset = Preset(*picked - 1)}.resolve(session.scene(), alreadyReported);
        split.settings.exposure = session.settings().exposure;  // No preset is about it, and it would hide the rest.
    }
    ui::search("##setting", "Find a setting", word_);

    // The order never changes, so that a slider stays under the pointer when its setting starts to differ.
    const std::vector<Assignment> left = differences(session.settings(), split.settings);
    ImGui::Checkbox(fmt::format("Only the {} that differ###only", left.size()).c_str(), &onlyDifferences_);
    ImGui::BeginChild("##settings");
    std::string_view group;
    split.settings.describe([&](const Setting& setting) {
        const auto other = std::ranges::find(left, setting.key, &Assignment::key);
        if (setting.key.find(lowerCase(word_)) == std::string_view::npos || (onlyDifferences_ && other == left.end()))
            return;
        const std::string_view prefix = setting.key.substr(0, setting.key.find('.'));
        if (std::exchange(group, prefix) != prefix) ui::heading(group);
        ImGui::PushStyleColor(ImGuiCol_Text,
                              other != left.end() ? ui::selectionColor : ImGui::GetColorU32(ImGuiCol_Text));
        drawSetting(setting);
        ImGui::PopStyleColor();
    });
    ImGui::EndChild();
}

void CompareTab::drawOverPicture(const SplitView& split, float right) {
    const gl::Texture* picture = showsFlip_ ? split.flipMap() : split.picture();
    if (picture == nullptr) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (showsFlip_) return list.AddImage(ui::idOf(*picture), {0, 0}, screen);

    const float grip = ui::em(1);
    const float x = std::round(std::max(std::min(divider_ * screen.x, right - grip), 0.0f));
    list.AddRectFilled({x, 0}, screen, ui::packed(Gui::behindTransparency));
    list.AddImage(ui::idOf(*picture), {x, 0}, screen, {x / screen.x, 0}, {1, 1});
    list.AddLine({x, 0}, {x, screen.y}, IM_COL32_WHITE, ui::em(0.1f));
    list.AddCircleFilled({x, screen.y / 2}, ui::em(0.55f), IM_COL32_WHITE);
    const ImVec2 foot(x, screen.y - ui::em(2.2f));
    drawTag("live", foot, true);
    drawTag(split.against() == Against::Truth ? "truth" : "other settings", foot, false);

    // A window, so that dragging the divider does not also turn the camera.
    ImGui::SetNextWindowPos({x - grip, 0});
    ImGui::SetNextWindowSize({2 * grip, screen.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("##divider", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("##grip", {2 * grip, std::max(screen.y, 1.0f)});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive()) divider_ = std::clamp(ImGui::GetIO().MousePos.x / screen.x, 0.0f, 1.0f);
    ImGui::End();
}

}  // namespace woodward
