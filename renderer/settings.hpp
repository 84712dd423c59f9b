#pragma once

#include <array>

#include "renderer/setting.hpp"

namespace woodward {

enum class LightAssignment : uint8_t { Clustered, All };

// clang-format off
enum class DebugView : uint8_t {
    None,
    Clusters, Slices, Cascades, Atlas, Zones, Exits,  // The light loop.
    BaseColor, Alpha, VertexColor, Normal, VertexNormal, Tangent, Uv, Roughness, Metallic, Specular, Occlusion,
    Emission, Clearcoat, Sheen, Anisotropy, Iridescence, Transmission,  // A material's inputs.
    Overdraw, FalseColor,
};

inline constexpr auto debugViewNames = std::to_array<std::string_view>({
    "none",
    "clusters", "slices", "cascades", "atlas", "zones", "exits",
    "base_color", "alpha", "vertex_color", "normal", "vertex_normal", "tangent", "uv", "roughness", "metallic",
    "specular", "occlusion", "emission", "clearcoat", "sheen", "anisotropy", "iridescence", "transmission",
    "overdraw", "exposure"});
// clang-format on
static_assert(debugViewNames.size() == size_t(DebugView::FalseColor) + 1);

struct LightSettings {
    LightAssignment assignment = LightAssignment::Clustered;
    bool portalCulling = true;

    bool operator==(const LightSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "lights.assignment",
               .value = Choice(assignment, {"clustered", "all"}),
               .help = "Which lights a pixel visits: those of its cluster, or all, for the same picture more slowly."});
        visit({.key = "lights.portal_culling",
               .value = &portalCulling,
               .help = "Skips the lights and objects of zones that no portal shows. If zones are sealed, the picture "
                       "is the same."});
    }
};

struct EnvironmentSettings {
    float intensity = 1;
    float rotation = 0;

    bool operator==(const EnvironmentSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "env.intensity",
               .value = &intensity,
               .max = 1e6,
               .help = "Multiplies the environment, as light and as background."});
        visit({.key = "env.rotation",
               .value = &rotation,
               .min = -360,
               .max = 360,
               .unit = "degrees",
               .help = "Turns the environment about +Y."});
    }
};

enum class ShadingPath : uint8_t { Auto, Forward, Compute };

enum class Rasteriser : uint8_t { Auto, Hardware, Compute };

struct ShadingSettings {
    ShadingPath path = ShadingPath::Auto;
    Rasteriser rasteriser = Rasteriser::Auto;
    bool specularFiltering = true;
    int anisotropicFiltering = 8;

    bool operator==(const ShadingSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "shading.path",
               .value = Choice(path, {"auto", "forward", "compute"}),
               .help = "Whether opaque surfaces are shaded by fragment or compute shaders. The picture is the same."});
        visit({.key = "shading.rasteriser",
               .value = Choice(rasteriser, {"auto", "hardware", "compute"}),
               .help = "What draws shadow maps and, on the compute path, the pre-pass. Compute needs a GPU with fast "
                       "doubles."});
        visit({.key = "shading.specular_filtering",
               .value = &specularFiltering,
               .help = "Roughens a surface by how much its normal turns within a pixel. Calms sparkle, but widens the "
                       "highlights of small curved things."});
        visit({.key = "shading.anisotropic_filtering",
               .value = &anisotropicFiltering,
               .min = 1,
               .max = 16,
               .unit = "taps",
               .help = "Keeps textures sharp at grazing angles. Software devices go without."});
    }
};

}  // namespace woodward
