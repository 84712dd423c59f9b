#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct BloomSettings {
    bool enabled = true;
    float strength = 0.03f;
    float radius = 0.08f;

    bool operator==(const BloomSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "bloom.enabled",
               .value = &enabled,
               .help = "Scatters a little of all light, as a lens does, so that only what is very bright glows."});
        visit({.key = "bloom.strength",
               .value = &strength,
               .max = 1,
               .help = "The share of light that is scattered. Above 0.1 the picture looks misty."});
        visit({.key = "bloom.radius",
               .value = &radius,
               .min = 0.005,
               .max = 0.5,
               .unit = "picture heights",
               .help = "The standard deviation of the widest part of the glow."});
    }
};

}  // namespace woodward
