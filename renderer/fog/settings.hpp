#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct FogSettings {
    bool enabled = false;
    float density = 0.02f;
    float albedo = 0.9f;
    float anisotropy = 0.3f;
    float heightFalloff = 0;
    float baseHeight = 0;
    std::optional<float> distance;
    int rows = 108;
    int slices = 64;

    bool operator==(const FogSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "fog.enabled",
               .value = &enabled,
               .help = "Fog everywhere, and the scene's fog volumes, lit by every light."});
        visit({.key = "fog.density",
               .value = &density,
               .max = 1e5,
               .unit = "per metre",
               .help = "Extinction: even fog lets exp(-density x distance) through."});
        visit({.key = "fog.albedo",
               .value = &albedo,
               .max = 1,
               .help = "The share of that which is scattered, not absorbed."});
        visit({.key = "fog.anisotropy",
               .value = &anisotropy,
               .min = -0.95,
               .max = 0.95,
               .help = "Henyey-Greenstein's g. Above 0, fog glows most when you look towards a light."});
        visit({.key = "fog.height_falloff",
               .value = &heightFalloff,
               .max = 1e5,
               .unit = "per metre",
               .help = "Above the base, density is multiplied by exp(-falloff x height)."});
        visit({.key = "fog.base_height",
               .value = &baseHeight,
               .min = -1e7,
               .max = 1e7,
               .unit = "metres",
               .help = "Where the falloff starts."});
        visit({.key = "fog.distance",
               .value = &distance,
               .min = 1e-4,
               .max = 1e7,
               .unit = "metres",
               .help = "How far from the camera fog reaches. With auto, past the whole scene."});
        visit({.key = "fog.rows",
               .value = &rows,
               .min = 8,
               .max = 270,
               .unit = "froxels",
               .help = "Down the screen, but none is under 4 pixels. More gives sharper shafts."});
        visit({.key = "fog.slices",
               .value = &slices,
               .min = 4,
               .max = 256,
               .unit = "froxels",
               .help = "Away from the camera."});
    }
};

}  // namespace woodward
