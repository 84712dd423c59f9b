#pragma once

#include "renderer/setting.hpp"

namespace woodward {

struct ParticleSettings {
    bool enabled = true;
    bool halfResolution = true;

    bool operator==(const ParticleSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit(
            {.key = "particles.enabled", .value = &enabled, .help = "Draws the scene's smoke, sparks, rain and snow."});
        visit({.key = "particles.half_resolution",
               .value = &halfResolution,
               .help = "Draws smoke on a quarter of the pixels. Its outline against solid things stays sharp."});
    }
};

}  // namespace woodward
