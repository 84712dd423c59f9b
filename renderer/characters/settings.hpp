#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct SssSettings {
    bool enabled = true;
    int taps = 7;
    bool transmission = true;

    bool operator==(const SssSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "sss.enabled",
               .value = &enabled,
               .help = "Subsurface scattering: diffuse light spreads under materials whose model is skin."});
        visit({.key = "sss.taps",
               .value = &taps,
               .min = 3,
               .max = 63,
               .help = "In each of the two passes, rounded down to an odd number. Without TAA there are four such "
                       "lines of taps."});
        visit({.key = "sss.transmission",
               .value = &transmission,
               .help = "Light passes through thin flesh, as measured by shadow maps or a material's thickness."});
    }
};

struct HairSettings {
    bool solidCore = true;

    bool operator==(const HairSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "hair.solid_core",
               .value = &solidCore,
               .help = "Dense hair is drawn as opaque, and hides the layers under it. Off lights every layer."});
    }
};

}  // namespace woodward
