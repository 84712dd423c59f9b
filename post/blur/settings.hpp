#pragma once

#include "renderer/setting.hpp"

namespace woodward {

enum class BlurPreset : uint8_t { None, Menu, Dash, Fade };
enum class BlurMode : uint8_t { Auto, Off, Gaussian5x5, Gaussian, Kawase, Dual, Radial, Mip, Grainy };

/// The blur of the whole screen. What is left at `auto` comes from the preset.
struct BlurSettings {
    BlurPreset preset = BlurPreset::None;
    BlurMode mode = BlurMode::Auto;
    std::optional<float> radius;
    std::optional<float> darken;
    float amount = 1;
    float centreX = 0.5f;
    float centreY = 0.5f;

    bool operator==(const BlurSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "blur.preset",
               .value = Choice(preset, {"none", "menu", "dash", "fade"}),
               .help = "Blurs the screen as a dim backdrop for a menu, in streaks for a dash, or into black."});
        visit({.key = "blur.mode",
               .value = Choice(mode,
                               {"auto", "off", "gaussian5x5", "gaussian", "kawase", "dual", "radial", "mip", "grainy"}),
               .help = "How the screen is blurred. With auto, as the preset says, and not at all without one."});
        visit({.key = "blur.radius",
               .value = &radius,
               .max = 0.25,
               .unit = "picture heights",
               .help = "The blur's standard deviation. gaussian5x5 stops at one pixel, and radial has this much half "
                       "a picture's height from its centre."});
        visit({.key = "blur.darken",
               .value = &darken,
               .max = 1,
               .help = "The share of light that the blurred picture loses."});
        visit({.key = "blur.amount",
               .value = &amount,
               .max = 1,
               .help = "Scales the radius and the darkening. Take it from 0 to 1 for a transition."});
        visit({.key = "blur.centre_x",
               .value = &centreX,
               .min = -1,
               .max = 2,
               .unit = "picture widths",
               .help = "The point that the radial blur leaves sharp, from the left."});
        visit({.key = "blur.centre_y",
               .value = &centreY,
               .min = -1,
               .max = 2,
               .unit = "picture heights",
               .help = "The same, from the top."});
    }
};

}  // namespace woodward
