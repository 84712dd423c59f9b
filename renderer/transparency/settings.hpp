#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct TransparencySettings {
    int layers = 8;
    bool motionVectors = true;

    bool operator==(const TransparencySettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "transparency.layers",
               .value = &layers,
               .min = 1,
               .max = 32,
               .help = "How many blended and transmissive surfaces a pixel keeps in exact order, at 12 bytes each. "
                       "Those behind them are mixed."});
        visit({.key = "transparency.motion_vectors",
               .value = &motionVectors,
               .help = "A layer that shows more than what is behind it gives its motion and depth to TAA, depth of "
                       "field and motion blur."});
    }
};

}  // namespace woodward
