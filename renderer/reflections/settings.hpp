#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct ProbeSettings {
    bool enabled = true;
    int resolution = 128;
    int updates = 1;

    bool operator==(const ProbeSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "probes.enabled",
               .value = &enabled,
               .help = "Takes reflections and ambient light from the scene's probes, where it has any."});
        visit({.key = "probes.resolution",
               .value = &resolution,
               .min = 32,
               .max = 512,
               .unit = "texels",
               .help = "The side of a probe's faces, rounded down to a power of two."});
        visit({.key = "probes.updates",
               .value = &updates,
               .max = 96,
               .unit = "faces",
               .help = "How many a frame captures again while the light changes. A still frame captures all."});
    }
};

struct SsrSettings {
    bool enabled = true;
    float maxRoughness = 0.6f;
    int steps = 64;
    float thickness = 0.03f;

    bool operator==(const SsrSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit(
            {.key = "ssr.enabled",
             .value = &enabled,
             .help = "Screen-space reflections. What is hidden or off screen comes from probes and the environment."});
        visit({.key = "ssr.max_roughness",
               .value = &maxRoughness,
               .min = 0.05,
               .max = 1,
               .help = "Rougher surfaces trace no rays. Higher is truer, slower and noisier."});
        visit({.key = "ssr.steps",
               .value = &steps,
               .min = 8,
               .max = 512,
               .help = "The most steps that a ray takes through the depth pyramid."});
        visit({.key = "ssr.thickness",
               .value = &thickness,
               .min = 0.001,
               .max = 1,
               .help = "How thick a surface is taken to be, as a share of its distance. More smears thin things."});
    }
};

struct MirrorSettings {
    int limit = 4;

    bool operator==(const MirrorSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit(
            {.key = "mirrors.limit",
             .value = &limit,
             .max = 64,
             .unit = "planes",
             .help =
                 "How many mirrors draw the scene again, largest on screen first. The others reflect as metal does."});
    }
};

}  // namespace woodward
