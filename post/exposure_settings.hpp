#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct ExposureSettings {
    std::optional<float> ev;
    float compensation = 0;
    float adaptation = 0.4f;

    bool operator==(const ExposureSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "exposure.ev",
               .value = &ev,
               .min = -40,
               .max = 40,
               .unit = "stops",
               .help = "A radiance of 2^ev reaches the tone curve as 1. With auto, the picture is metered."});
        visit({.key = "exposure.compensation",
               .value = &compensation,
               .min = -10,
               .max = 10,
               .unit = "stops",
               .help = "Brightens or darkens the metered exposure."});
        visit({.key = "exposure.adaptation",
               .value = &adaptation,
               .max = 10,
               .unit = "seconds",
               .help = "How slowly the metered exposure follows a changing picture."});
    }
};

}  // namespace woodward
