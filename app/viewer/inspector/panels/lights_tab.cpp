#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"

namespace woodward {
namespace {

/// More would hide the picture, and take long to draw.
constexpr size_t mostLightVolumes = 1000;

float luminanceOf(const glm::vec3& color) {
    return glm::dot(color, {0.2126f, 0.7152f, 0.0722f});
}

std::string nameOrNumber(const std::string& name, std::string_view kind, size_t index) {
    return name.empty() ? fmt::format("{} {}", kind, index) : name;
}

void drawFact(std::string_view label, std::string_view value) {
    ImGui::TextDisabled("%.*s", int(label.size()), label.data());
    ImGui::SameLine(ui::em(7));
    ui::text(value);
}

void drawSurface(const PixelReport& report, const Scene& scene) {
    const gpu::PixelRecord& surface = *report.surface;
    const auto triple = [](glm::dvec3 value) {
        return fmt::format("{:.3f}, {:.3f}, {:.3f}", value.x, value.y, value.z);
    };
    drawFact("node", nameOrNumber(scene.nodes[surface.node].name, "node", surface.node));
    drawFact("material", nameOrNumber(scene.materials[surface.material].name, "material", surface.material));
    drawFact("position", triple(report.position));
    drawFact("normal", triple(surface.normal));
    drawFact("base colour", triple(surface.baseColor));
    drawFact("roughness", fmt::format("{:.3f}, with metallic {:.2f}", surface.roughness, surface.metallic));
    drawFact("cluster", fmt::format("{}, {} in slice {}, at {:.4g} m", surface.cell.x, surface.cell.y, surface.cell.z,
                                    surface.depth));
    drawFact("it lists", fmt::format("lights: {}, decals: {}, probes: {}", surface.lightCount, surface.decalCount,
                                     surface.probeCount));
    if (surface.takesAllSides != 0) ui::note("Skin and hair take light from all sides, and find their shadows later.");
}

void drawWires(const gpu::View& view, const std::vector<Wire>& wires, ImU32 color, float ems) {
    for (const Wire& wire : wires) {
        const std::vector<glm::dvec2> ends = projectClipped(view, wire);
        if (ends.size() != 2) continue;
        ImGui::GetBackgroundDrawList()->AddLine(ui::inWindow(ends[0]), ui::inWindow(ends[1]), color,
                                                std::max(ui::em(ems), 1.0f));
    }
}

}  // namespace

void LightsTab::draw(Inspection& inspection, Session& session) {
    drawFreezing(inspection, session);
    const std::optional<PixelReport>& report = inspection.pixel();
    if (!report) {
        ui::heading(inspection.frozen() != nullptr ? "To mark a pixel's cluster, click it before freezing."
                                                   : "Click the picture to follow a pixel through the light loop.");
        return;
    }
    ui::heading(fmt::format("Pixel {}, {}", report->pixel.x, report->pixel.y));
    if (!report->surface) return ui::paragraph("No opaque surface is there.");
    drawSurface(*report, session.scene());
    drawLights(*report, session.scene());
}

void LightsTab::drawFreezing(Inspection& inspection, Session& session) {
    const FrozenView* frozen = inspection.frozen();
    if (frozen == nullptr) {
        if (ImGui::Button("Freeze the camera", {-FLT_MIN, 0})) inspection.freeze(session);
        return ui::tooltip("Keeps this view's clusters and lights in place, to be looked at from elsewhere.");
    }
    const float width = ui::shareOfLine(2);
    if (ImGui::Button("Fly out", {width, 0})) inspection.flyOut(session);
    ui::tooltip("Looks at the frozen view from above. Dragging and the keys move on from there.");
    ImGui::SameLine();
    if (ImGui::Button("Thaw and return", {width, 0})) return inspection.thaw(session);
    if (bool tinted = inspection.tinted(); ImGui::Checkbox("Tint surfaces", &tinted)) inspection.setTinted(tinted);
    ui::tooltip("By the number of lights in the frozen cluster that holds them.");
    ImGui::SameLine();
    ImGui::Checkbox("Light volumes", &showsVolumes_);
    ui::tooltip("Where each light with a range reaches. With a pixel marked, only the lights of its cluster.");

    const glm::uvec3 cells = frozen->cells();
    slice_ = std::min(slice_, int(cells.z) - 1);
    const std::string format =
        slice_ < 0 ? "none" : fmt::format("%d, from {:.3g} m", frozen->sliceStart(uint32_t(slice_)));
    ui::field(fmt::format("Slice of {}x{}x{}", cells.x, cells.y, cells.z), "Shows every cluster of one slice.");
    ImGui::SliderInt("##slice", &slice_, -1, int(cells.z) - 1, format.c_str(), ImGuiSliderFlags_AlwaysClamp);
}

void LightsTab::drawLights(const PixelReport& report, const Scene& scene) {
    std::vector<gpu::LightRecord> turns = report.lights;
    const auto rank = [](const gpu::LightRecord& turn) {
        return std::tuple(turn.exit, luminanceOf(turn.radiance), luminanceOf(turn.illuminance));
    };
    std::ranges::stable_sort(turns, std::greater(), rank);
    float total = 0;
    for (const gpu::LightRecord& turn : turns) total += luminanceOf(turn.radiance);

    ui::heading("Where each light's turn ended");
    for (size_t exit = 0; exit < lightExitNames.size(); ++exit) {
        if (exit > 0) ImGui::SameLine();
        ui::swatch(gpu::exitColors[exit]);
        ui::text(
            fmt::format("{} {}", lightExitNames[exit].name, std::ranges::count(turns, exit, &gpu::LightRecord::exit)));
        ui::tooltip(lightExitNames[exit].meaning);
    }
    ui::list("##lights", 0, turns.size(), std::nullopt, [&](size_t i) {
        const gpu::LightRecord& turn = turns[i];
        const Light& light = scene.lights[turn.light];
        const float share = total > 0 ? luminanceOf(turn.radiance) / total : 0;
        std::string detail(lightExitNames[turn.exit].name);
        if (LightExit(turn.exit) == LightExit::Lit)
            detail = fmt::format("{:.3g} lx", luminanceOf(turn.illuminance)) +
                     (total > 0 ? fmt::format(", {:.0f}%", 100 * share) : "");
        ui::swatch(gpu::exitColors[turn.exit]);
        ui::barBehindRow(share);
        const std::string& name = light.name.empty() ? scene.nodes[light.node].name : light.name;
        if (ui::row(int(i), nameOrNumber(name, "light", turn.light), markedLight_ == turn.light, detail))
            markedLight_ = markedLight_ == turn.light ? std::nullopt : std::optional(turn.light);
        ui::tooltip(fmt::format("Light {}. {} A click marks its volume in the frozen view.", turn.light,
                                lightExitNames[turn.exit].meaning));
    });
}

void LightsTab::drawOverPicture(const Inspection& inspection) const {
    const FrozenView* frozen = inspection.frozen();
    if (frozen == nullptr) {
        if (!inspection.pickedPlace()) return;
        const ImVec2 centre = ui::inWindow(*inspection.pickedPlace());
        ImGui::GetBackgroundDrawList()->AddCircle(centre, ui::em(0.5f), IM_COL32_BLACK, 0, ui::em(0.26f));
        ImGui::GetBackgroundDrawList()->AddCircle(centre, ui::em(0.5f), ui::selectionColor, 0, ui::em(0.13f));
        return;
    }
    const gpu::View& view = inspection.view();
    const std::optional<PixelReport>& report = inspection.pixel();
    const bool marked = report && report->surface;
    const auto drawVolume = [&](size_t light, const glm::vec3& color) {
        const bool bold = marked && markedLight_ == light;
        const FrozenView::Lamp& lamp = frozen->lamps()[light];
        if (lamp.light.type == LightType::Directional) return;
        for (const glm::dvec2 place : projectClipped(view, std::array{glm::dvec3(lamp.worldFromLamp[3])}))
            ImGui::GetBackgroundDrawList()->AddCircleFilled(ui::inWindow(place), ui::em(bold ? 0.35f : 0.18f),
                                                            ui::packed(color));
        drawWires(view, frozen->lightWires(light, view.worldFromView[3]),
                  bold ? ui::selectionColor : ui::packed(color, marked ? 0.8f : 0.35f), bold ? 0.2f : 0.07f);
    };
    if (slice_ >= 0 && uint32_t(slice_) < frozen->cells().z) drawSlice(*frozen, view);
    const size_t volumes = std::min(marked ? report->lights.size() : frozen->lamps().size(), mostLightVolumes);
    for (size_t i = 0; showsVolumes_ && i < volumes; ++i) {
        if (marked) {
            drawVolume(report->lights[i].light, gpu::exitColors[report->lights[i].exit]);
        } else {
            drawVolume(i, glm::sqrt(glm::clamp(frozen->lamps()[i].light.color, 0.0f, 1.0f)));
        }
    }
    const glm::uvec3 cells = frozen->cells();
    constexpr uint32_t slicesBetweenFrames = 8;
    for (uint32_t slice = 0; slice < cells.z; slice += slicesBetweenFrames)
        drawWires(view,
                  frozen->blockWires({0, 0, slice}, {cells.x, cells.y, std::min(slicesBetweenFrames, cells.z - slice)}),
                  IM_COL32(255, 255, 255, 170), 0.1f);
    if (!marked) return;
    const glm::uvec3 cell = report->surface->cell;
    drawWires(view, frozen->blockWires({cell.x, cell.y, 0}, {1, 1, cell.z}), ui::packed({1, 0.63f, 0.2f}, 0.5f), 0.07f);
    drawWires(view, frozen->blockWires(cell, glm::uvec3(1)), ui::selectionColor, 0.16f);
}

void LightsTab::drawSlice(const FrozenView& frozen, const gpu::View& view) const {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;  // It needs one winding, and the slice is seen from either side.
    for (uint32_t y = 0; y < frozen.cells().y; ++y) {
        for (uint32_t x = 0; x < frozen.cells().x; ++x) {
            const glm::uvec3 cell(x, y, slice_);
            for (const glm::dvec2 place : projectClipped(view, frozen.front(cell, {1, 1})))
                list.PathLineTo(ui::inWindow(place));
            list.PathFillConvex(
                ui::packed(heatOf(frozen.lightsIn(cell), gpu::hottestLightCount), (x + y) % 2 == 0 ? 0.75f : 0.55f));
        }
    }
    list.Flags = flags;
}

}  // namespace woodward
