#pragma once

#include "renderer/setting.hpp"

namespace woodward {

enum class AoMethod : uint8_t { Bitmask, Hbao };
enum class AoResolution : uint8_t { Auto, Full, Half };

struct AoSettings {
    bool enabled = true;
    AoMethod method = AoMethod::Bitmask;
    AoResolution resolution = AoResolution::Auto;
    std::optional<float> radius;
    float thickness = 1;
    int slices = 2;
    int steps = 4;
    bool blur = true;
    bool bounce = true;

    bool operator==(const AoSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "ao.enabled",
               .value = &enabled,
               .help = "Ambient occlusion: what is on screen shields nearby surfaces from indirect light."});
        visit({.key = "ao.method",
               .value = Choice(method, {"bitmask", "hbao"}),
               .help =
                   "A bitmask lets light pass behind things. With hbao, Detroit's 2 directions of 2 steps: cheaper, "
                   "and further from the truth."});
        visit({.key = "ao.resolution",
               .value = Choice(resolution, {"auto", "full", "half"}),
               .help = "With half, each frame searches from another pixel of every four. With auto, the bitmask does "
                       "so under TAA in pictures of over a million pixels."});
        visit({.key = "ao.radius",
               .value = &radius,
               .min = 1e-6,
               .max = 1e7,
               .unit = "metres",
               .help = "How far to look for occluders, up to half the picture's height. With auto, it follows the "
                       "scene's size."});
        visit({.key = "ao.thickness",
               .value = &thickness,
               .min = 0.01,
               .max = 100,
               .unit = "radii",
               .help = "How deep the bitmask takes things to be. Less leaks light, and more puts halos behind poles."});
        visit({.key = "ao.slices",
               .value = &slices,
               .min = 1,
               .max = 16,
               .help = "Lines that the bitmask searches through each pixel. Without TAA, four times as many."});
        visit({.key = "ao.steps",
               .value = &steps,
               .min = 2,
               .max = 32,
               .help = "Samples on each side of a slice. Too few miss thin occluders."});
        visit({.key = "ao.blur",
               .value = &blur,
               .help = "Evens out the noise with a grainy blur that keeps to each surface."});
        visit({.key = "ao.bounce",
               .value = &bounce,
               .help = "Gives back the light that occluders reflect, so that pale corners stay pale."});
    }
};

}  // namespace woodward
