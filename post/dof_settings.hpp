#pragma once

#include "renderer/setting.hpp"

namespace woodward {

enum class DofMode : uint8_t { Off, Gaussian, Bokeh };
enum class DofModel : uint8_t { Lens, Region };
enum class ApertureShape : uint8_t { Round, Blades, Ring };
enum class DofPattern : uint8_t { Rings, Spiral };

struct AutoFocusSettings {
    bool onPoint = false;
    float x = 0.5f;
    float y = 0.5f;
    std::string node;
    float seconds = 0.2f;

    [[nodiscard]] bool isOn() const { return onPoint || !node.empty(); }
    bool operator==(const AutoFocusSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "dof.auto_focus",
               .value = &onPoint,
               .help = "Focuses on what is seen at the focus point. Over the sky it keeps its last distance."});
        visit({.key = "dof.focus_x", .value = &x, .max = 1, .help = "The focus point, from left to right."});
        visit({.key = "dof.focus_y", .value = &y, .max = 1, .help = "The focus point, from top to bottom."});
        visit({.key = "dof.focus_node",
               .value = &node,
               .help = "Focuses on the origin of this node, by name or index, rather than on a distance or point."});
        visit({.key = "dof.focus_time",
               .value = &seconds,
               .max = 10,
               .unit = "seconds",
               .help = "How slowly the focus follows a point or node."});
    }
};

/// Blur as an artist describes it: none within a range around the focus, then a linear ramp on either side.
struct FocalRegionSettings {
    float sharpRange = 1;
    float nearRamp = 2;
    float farRamp = 10;
    float nearBlur = 1.5f;
    float farBlur = 1.5f;

    bool operator==(const FocalRegionSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        const auto length = [&](std::string_view key, float& value, std::string_view help) {
            visit({.key = key, .value = &value, .max = 1e7, .unit = "metres", .help = help});
        };
        const auto radius = [&](std::string_view key, float& value, std::string_view help) {
            visit({.key = key, .value = &value, .max = 10, .unit = "% of height", .help = help});
        };
        length("dof.sharp_range", sharpRange, "The depth of the region, which is centred on the focus.");
        length("dof.near_ramp", nearRamp, "How far in front of the region its blur is full.");
        length("dof.far_ramp", farRamp, "How far behind the region its blur is full.");
        radius("dof.near_blur", nearBlur, "The radius of the full blur in front of the region.");
        radius("dof.far_blur", farBlur, "The radius of the full blur behind the region.");
    }
};

struct ApertureSettings {
    ApertureShape shape = ApertureShape::Round;
    int blades = 6;
    float rotation = 0;
    float obstruction = 0.5f;

    bool operator==(const ApertureSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "dof.aperture",
               .value = Choice(shape, {"round", "blades", "ring"}),
               .help = "The shape of bokeh: a disc, a polygon within it, or the ring of a mirror lens."});
        visit({.key = "dof.blades", .value = &blades, .min = 3, .max = 32, .help = "The sides of the polygon."});
        visit({.key = "dof.rotation",
               .value = &rotation,
               .min = -360,
               .max = 360,
               .unit = "degrees",
               .help = "Turns the polygon clockwise. At 0, background bokeh has a corner at the top."});
        visit({.key = "dof.obstruction",
               .value = &obstruction,
               .max = 0.8,
               .help = "The diameter of the ring's hole, as a share of the whole."});
    }
};

struct DofSettings {
    DofMode mode = DofMode::Off;
    float focusDistance = 5;
    float fStop = 2.8f;
    DofModel model = DofModel::Lens;
    AutoFocusSettings autoFocus;
    FocalRegionSettings region;
    ApertureSettings aperture;
    float maxRadius = 8;
    int quality = 4;
    DofPattern pattern = DofPattern::Rings;
    bool sprites = true;
    bool steady = true;
    bool erode = true;

    bool operator==(const DofSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "dof.mode",
               .value = Choice(mode, {"off", "gaussian", "bokeh"}),
               .help = "Depth of field: a cheap soft blur, or one with the shape of the aperture."});
        visit({.key = "dof.focus_distance",
               .value = &focusDistance,
               .min = 1e-4,
               .max = 1e7,
               .unit = "metres",
               .help = "The view depth that is sharp."});
        visit({.key = "dof.f_stop",
               .value = &fStop,
               .min = 0.1,
               .max = 128,
               .help = "Focal length over the lens's diameter, for a sensor 24 mm high."});
        autoFocus.describe(visit);
        visit({.key = "dof.model",
               .value = Choice(model, {"lens", "region"}),
               .help = "What sizes the blur: a thin lens, or a sharp region with a ramp on either side."});
        region.describe(visit);
        aperture.describe(visit);
        describeMethod(visit);
    }

private:
    void describeMethod(const SettingVisitor& visit) {
        visit({.key = "dof.max_radius",
               .value = &maxRadius,
               .max = 20,
               .unit = "% of height",
               .help = "The largest circle of confusion."});
        visit({.key = "dof.quality",
               .value = &quality,
               .min = 2,
               .max = 10,
               .unit = "rings",
               .help = "More rings of samples give bokeh a crisper rim, and leave its size alone."});
        visit({.key = "dof.pattern",
               .value = Choice(pattern, {"rings", "spiral"}),
               .help = "Lays the samples of bokeh in rings, or as many on a golden-angle spiral."});
        visit({.key = "dof.sprites",
               .value = &sprites,
               .help = "Draws the bokeh of small highlights exactly, instead of sampling it."});
        visit({.key = "dof.steady",
               .value = &steady,
               .help = "Filters the circle of confusion over time. Without it, TAA's jitter makes edges vibrate."});
        visit({.key = "dof.erode",
               .value = &erode,
               .help = "Keeps the anti-aliased rim of a sharp thing out of the blur behind it, where it grows fur."});
    }
};

}  // namespace woodward
