#pragma once

#include "post/ao/settings.hpp"
#include "post/bloom_settings.hpp"
#include "post/blur/settings.hpp"
#include "post/dof_settings.hpp"
#include "post/exposure_settings.hpp"
#include "post/motion_blur_settings.hpp"
#include "post/taa_settings.hpp"
#include "post/tone_map_settings.hpp"
#include "renderer/characters/settings.hpp"
#include "renderer/fog/settings.hpp"
#include "renderer/particles/settings.hpp"
#include "renderer/reflections/settings.hpp"
#include "renderer/settings.hpp"
#include "renderer/shadows/settings.hpp"
#include "renderer/transparency/settings.hpp"

namespace woodward {

/// Everything that says how a frame is rendered. The defaults are the `default` preset.
struct Settings {
    LightSettings lights;
    EnvironmentSettings environment;
    ShadingSettings shading;
    ShadowSettings shadows;
    ProbeSettings probes;
    SsrSettings ssr;
    MirrorSettings mirrors;
    FogSettings fog;
    AoSettings ao;
    SssSettings sss;
    HairSettings hair;
    TransparencySettings transparency;
    ParticleSettings particles;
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
        shadows.describe(visit);
        probes.describe(visit);
        ssr.describe(visit);
        mirrors.describe(visit);
        fog.describe(visit);
        ao.describe(visit);
        sss.describe(visit);
        hair.describe(visit);
        transparency.describe(visit);
        particles.describe(visit);
        taa.describe(visit);
        dof.describe(visit);
        motionBlur.describe(visit);
        bloom.describe(visit);
        blur.describe(visit);
        exposure.describe(visit);
        toneMap.describe(visit);
        visit({.key = "debug.view",
               .value = Choice(debugView, {debugViewNames.begin(), debugViewNames.end()}),
               .help = "Shows the light loop's work, an input of the materials, overdraw, or exposure in false colour, "
                       "in the 8-bit picture. The viewer adds a legend."});
    }
};

enum class Preset : uint8_t { Bare, Fast, Default, Cinematic };

inline Settings presetSettings(Preset preset) {
    Settings settings;
    switch (preset) {
        case Preset::Bare:
            settings.taa.enabled = false;
            settings.shadows.enabled = false;
            settings.probes.enabled = false;
            settings.ssr.enabled = false;
            settings.ao.enabled = false;
            settings.sss.enabled = false;
            settings.bloom.enabled = false;
            settings.shading.specularFiltering = false;
            settings.toneMap.dither = false;
            break;
        case Preset::Fast:
            settings.taa.checkerboard = true;
            settings.shadows.resolution = 1024;
            settings.shadows.localLights = 8;
            settings.shadows.updates = 18;
            settings.probes.resolution = 64;
            settings.ssr.maxRoughness = 0.35f;
            settings.ssr.steps = 32;
            settings.fog.rows = 54;
            settings.fog.slices = 32;
            settings.ao.resolution = AoResolution::Half;
            settings.transparency.layers = 4;
            settings.dof.quality = 3;
            settings.motionBlur.samples = 16;
            settings.shading.anisotropicFiltering = 2;
            break;
        case Preset::Default: break;
        case Preset::Cinematic:
            settings.shadows.localLights = 128;
            settings.shadows.atlasPages = 16;
            settings.shadows.updates = 1024;
            settings.probes.resolution = 256;
            settings.ssr.maxRoughness = 0.8f;
            settings.ssr.steps = 160;
            settings.mirrors.limit = 16;
            settings.fog.rows = 216;
            settings.fog.slices = 128;
            settings.ao.resolution = AoResolution::Full;
            settings.ao.steps = 10;
            settings.sss.taps = 15;
            settings.shading.anisotropicFiltering = 16;
            settings.transparency.layers = 16;
            settings.dof.quality = 7;
            settings.motionBlur.samples = 96;
            break;
    }
    return settings;
}

}  // namespace woodward
