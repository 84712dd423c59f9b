#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct MotionBlurSettings {
    bool enabled = false;
    float shutter = 0.5f;
    int samples = 32;

    bool operator==(const MotionBlurSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "motion_blur.enabled",
               .value = &enabled,
               .help = "Blurs what moves on screen. A capture needs --play."});
        visit({.key = "motion_blur.shutter",
               .value = &shutter,
               .max = 1,
               .unit = "frames",
               .help = "How long the shutter is open, centred on the frame."});
        visit({.key = "motion_blur.samples",
               .value = &samples,
               .min = 4,
               .max = 256,
               .help = "The most samples along a streak. Fewer are faster and grainier, and leave its length alone."});
    }
};

}  // namespace woodward
