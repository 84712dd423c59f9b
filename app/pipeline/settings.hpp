#pragma once

#include "post/ao/settings.hpp"
#include "post/bloom_settings.hpp"
#include "post/blur/settings.hpp"
#include "post/dof_settings.hpp"
#include "post/exposure_settings.hpp"
#include "post/motion_blur_settings.hpp"
#include "post/taa_settings.hpp"
#include "post/tone_map_settings.hpp"
#include "renderer/settings.hpp"

namespace woodward {

enum class DebugView : uint8_t { None, Clusters };

/// Everything that says how a frame is rendered. The defaults are the `default` preset.
struct Settings {
    LightSettings lights;
    EnvironmentSettings environment;
    ShadingSettings shading;
    AoSettings ao;
    TaaSettings taa;
    DofSettings dof;
    MotionBlurSettings motionBlur;
    BloomSettings bloom;
    BlurSettings blur;
    ExposureSettings exposure;
    ToneMapSettings toneMap;
    DebugView debugView = DebugView::None;

    bool operator==(const Settings&) const = default;
    void describe(const SettingVisitor& visit) {
        lights.describe(visit);
        environment.describe(visit);
        shading.describe(visit);
        ao.describe(visit);
        taa.describe(visit);
        dof.describe(visit);
        motionBlur.describe(visit);
        bloom.describe(visit);
        blur.describe(visit);
        exposure.describe(visit);
        toneMap.describe(visit);
        visit({.key = "debug.view",
               .value = Choice(debugView, {"none", "clusters"}),
               .help = "With clusters, tints each pixel by the number of lights in its cluster: blue for 1, green for "
                       "8, red for 64 or more."});
    }
};

enum class Preset : uint8_t { Bare, Fast, Default, Cinematic };

inline Settings presetSettings(Preset preset) {
    Settings settings;
    switch (preset) {
        case Preset::Bare:
            settings.taa.enabled = false;
            settings.ao.enabled = false;
            settings.bloom.enabled = false;
            settings.shading.specularFiltering = false;
            settings.toneMap.dither = false;
            break;
        case Preset::Fast:
            settings.taa.checkerboard = true;
            settings.ao.slices = 1;
            settings.dof.quality = 3;
            settings.motionBlur.samples = 16;
            settings.shading.anisotropicFiltering = 2;
            break;
        case Preset::Default: break;
        case Preset::Cinematic:
            settings.ao.slices = 3;
            settings.ao.steps = 10;
            settings.shading.anisotropicFiltering = 16;
            settings.dof.quality = 7;
            settings.motionBlur.samples = 96;
            break;
    }
    return settings;
}

}  // namespace woodward
