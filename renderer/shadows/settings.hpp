#pragma once

#include "renderer/setting.hpp"

namespace woodward {

enum class ShadowNoise : uint8_t { Blue, White, None };

struct ShadowSettings {
    bool enabled = true;
    float filterRadius = 3;
    ShadowNoise noise = ShadowNoise::Blue;
    int resolution = 2048;
    int localLights = 32;
    int atlasPages = 6;
    int updates = 96;

    bool operator==(const ShadowSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "shadows.enabled", .value = &enabled, .help = "Shadows of suns, lamps and projectors."});
        visit({.key = "shadows.filter_radius",
               .value = &filterRadius,
               .max = 15,
               .unit = "texels",
               .help = "How soft shadows are. A wide filter is grainy without TAA, and lets light into creases."});
        visit({.key = "shadows.noise",
               .value = Choice(noise, {"blue", "white", "none"}),
               .help = "What turns the filter from pixel to pixel. White noise clumps, and with none the taps show as "
                       "bands."});
        visit({.key = "shadows.resolution",
               .value = &resolution,
               .min = 256,
               .max = 4096,
               .unit = "texels",
               .help = "The side of a sun's cascade and of a page of the atlas, rounded down to a power of two."});
        visit({.key = "shadows.local_lights",
               .value = &localLights,
               .max = 1024,
               .help = "How many points, spots and projectors may cast. The most important do."});
        visit({.key = "shadows.atlas_pages",
               .value = &atlasPages,
               .min = 1,
               .max = 32,
               .help = "The room that those lights share. With less, their maps shrink."});
        visit({.key = "shadows.updates",
               .value = &updates,
               .min = 1,
               .max = 1024,
               .unit = "maps",
               .help =
                   "How many of their maps a moving frame may draw; a point light has six. A still frame draws all."});
    }
};

}  // namespace woodward
