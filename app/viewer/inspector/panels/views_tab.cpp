#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"

namespace woodward {
namespace {

enum class LegendKey : uint8_t { None, Lights, Fragments, Hues, Exits, Grey, Axes, Uv, Stops };

struct ViewLegend {
    LegendKey key;
    std::string_view meaning;
};

/// In the order of DebugView.
constexpr auto viewLegends = std::to_array<ViewLegend>({
    {LegendKey::None, "The picture itself."},
    {LegendKey::Lights, "Lights in the cluster. Black has none."},
    {LegendKey::None, "Each slice of clusters has a hue."},
    {LegendKey::Hues, "The cascade of the first sun's shadow."},
    {LegendKey::None, "The shadow atlas. Each map has a hue, and near is bright."},
    {LegendKey::None, "Each zone has a hue. Outside them all is black."},
    {LegendKey::Exits, "Where the turns of the cluster's lights ended, mixed by their shares."},
    {LegendKey::None, "Base colour, with decals and water."},
    {LegendKey::Grey, "How much of the pixel the nearest surface covers."},
    {LegendKey::None, "Vertex colour. White has none."},
    {LegendKey::Axes, "The normal that is shaded, in world space."},
    {LegendKey::Axes, "The normal before its map, in world space."},
    {LegendKey::Axes, "The direction in which U grows, in world space."},
    {LegendKey::Uv, "The first set of UVs, repeating."},
    {LegendKey::Grey, "Roughness, before specular filtering."},
    {LegendKey::Grey, "Metallic."},
    {LegendKey::None, "Reflectance seen head-on (F0)."},
    {LegendKey::Grey, "The material's own occlusion. White is open."},
    {LegendKey::None, "Emitted colour, scaled down where it is over 1."},
    {LegendKey::Grey, "The strength of the clear coat."},
    {LegendKey::None, "The colour of the sheen."},
    {LegendKey::Grey, "The strength of anisotropy."},
    {LegendKey::Grey, "The strength of the thin film."},
    {LegendKey::Grey, "The share of light that is transmitted."},
    {LegendKey::Fragments, "Surfaces drawn at the pixel, if there were no depth test."},
    {LegendKey::Stops, "Stops over middle grey, before the tone curve."},
});
static_assert(viewLegends.size() == debugViewNames.size());

std::string titleOf(DebugView view) {
    std::string title(debugViewNames[size_t(view)]);
    std::ranges::replace(title, '_', ' ');
    return title;
}

void drawHeatScale(uint32_t hottest) {
    std::vector<std::string> counts(std::size(gpu::heatColors));
    for (size_t i = 0; i < counts.size(); ++i)
        counts[i] = fmt::format("{:.0f}", std::pow(hottest, double(i) / double(counts.size() - 1)));
    counts.back() += "+";
    ui::scale(gpu::heatColors, counts, false);
}

void drawKey(LegendKey key) {
    std::vector<glm::vec3> colors;
    std::vector<std::string> labels;
    switch (key) {
        case LegendKey::None: return;
        case LegendKey::Lights: return drawHeatScale(gpu::hottestLightCount);
        case LegendKey::Fragments: return drawHeatScale(gpu::hottestOverdraw);
        case LegendKey::Grey:
            return ui::scale(std::array{glm::vec3(0), glm::vec3(0.5f), glm::vec3(1)}, {"0", "0.5", "1"}, false);
        case LegendKey::Uv:
            colors = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}};
            labels = {"0, 0", "1, 0", "0, 1", "1, 1"};
            break;
        case LegendKey::Axes:
            colors = {{1, 0.5, 0.5}, {0, 0.5, 0.5}, {0.5, 1, 0.5}, {0.5, 0, 0.5}, {0.5, 0.5, 1}, {0.5, 0.5, 0}};
            labels = {"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
            break;
        case LegendKey::Hues:
            for (int i = 0; i < 4; ++i) {
                colors.push_back(0.5f + 0.5f * glm::cos(glm::two_pi<float>() *
                                                        (float(i) * gpu::hueStep - glm::vec3(0, 1, 2) / 3.0f)));
                labels.push_back(std::to_string(i + 1));
            }
            break;
        case LegendKey::Exits:
            colors.assign(std::begin(gpu::exitColors), std::end(gpu::exitColors));
            for (const LightExitName& exit : lightExitNames) labels.emplace_back(exit.name);
            break;
        case LegendKey::Stops:
            colors.assign(std::begin(gpu::exposureColors), std::end(gpu::exposureColors));
            for (int band = -gpu::exposureBands / 2; band <= gpu::exposureBands / 2; ++band)
                labels.push_back(band == 0 ? "0" : fmt::format("{:+}", float(band) * gpu::stopsPerBand));
            break;
    }
    ui::scale(colors, labels, true);
}

void drawViewButtons(DebugView& chosen, std::string_view heading, DebugView first, DebugView last) {
    constexpr int columns = 3;
    ui::heading(heading);
    const float width = ui::shareOfLine(columns);
    for (int i = 0; i <= int(last) - int(first); ++i) {
        const auto view = DebugView(int(first) + i);
        if (i % columns > 0) ImGui::SameLine();
        if (ui::button(titleOf(view).c_str(), chosen == view, width)) chosen = chosen == view ? DebugView::None : view;
        ui::tooltip(viewLegends[size_t(view)].meaning);
    }
}

}  // namespace

glm::vec3 heatOf(uint32_t count, uint32_t hottest) {
    if (count == 0) return glm::vec3(0);
    const size_t last = std::size(gpu::heatColors) - 1;
    const auto level = float(std::min(std::log2(count) / std::log2(hottest), 1.0) * double(last));
    const size_t below = std::min(size_t(level), last - 1);
    return glm::mix(gpu::heatColors[below], gpu::heatColors[below + 1], level - float(below));
}

void drawViewsTab(Settings& settings) {
    DebugView& view = settings.debugView;
    if (ui::button("The picture", view == DebugView::None, -FLT_MIN)) view = DebugView::None;
    drawViewButtons(view, "The light loop", DebugView::Clusters, DebugView::Exits);
    drawViewButtons(view, "Inputs of the material", DebugView::BaseColor, DebugView::Transmission);
    drawViewButtons(view, "The frame", DebugView::Overdraw, DebugView::FalseColor);
    ui::heading(fmt::format("To capture it: --set debug.view={}", debugViewNames[size_t(view)]));
}

void drawLegend(DebugView view, ui::Strip strip) {
    if (view == DebugView::None) return;
    // It stays behind, so that it hides no notice.
    ui::beginAnchored("##legend", strip, {1, 0}, ui::em(19),
                      ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ui::paragraph(viewLegends[size_t(view)].meaning);
    drawKey(viewLegends[size_t(view)].key);
    ImGui::End();
}

}  // namespace woodward
