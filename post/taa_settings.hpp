#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct TaaSettings {
    bool enabled = true;
    bool neighbourhoodRejection = true;
    bool depthRejection = true;
    bool velocityRejection = true;
    bool keepThinFeatures = true;
    bool convergeWhenStill = true;
    bool checkerboard = false;
    int historyFrames = 12;
    float mipBias = -1;

    bool operator==(const TaaSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "taa.enabled",
               .value = &enabled,
               .help = "Temporal anti-aliasing: each frame samples another spot in the pixel."});
        visit({.key = "taa.reject_neighbourhood",
               .value = &neighbourhoodRejection,
               .help = "Clips history to the colours around the pixel. Without it, changing light leaves trails."});
        visit({.key = "taa.reject_depth",
               .value = &depthRejection,
               .help = "Drops history where the surface was hidden in the last frame."});
        visit({.key = "taa.reject_velocity",
               .value = &velocityRejection,
               .help = "Weakens history that moved differently from the pixel."});
        visit({.key = "taa.keep_thin_features",
               .value = &keepThinFeatures,
               .help = "Spares lines and highlights thinner than a pixel from clipping in the frames that miss them."});
        visit({.key = "taa.converge",
               .value = &convergeWhenStill,
               .help = "While nothing changes, averages ever more samples instead of repeating eight."});
        visit({.key = "taa.checkerboard",
               .value = &checkerboard,
               .help = "Shades half of the opaque pixels in each frame. Faster, but softer in motion."});
        visit({.key = "taa.history",
               .value = &historyFrames,
               .min = 1,
               .max = 64,
               .unit = "frames",
               .help = "How much history a moving picture keeps. More is smoother, but follows changes later."});
        visit({.key = "taa.mip_bias",
               .value = &mipBias,
               .min = -4,
               .max = 0,
               .unit = "levels",
               .help = "Reads finer texture levels, which the jitter then averages. Lower is sharper, and shimmers."});
    }
};

}  // namespace woodward
