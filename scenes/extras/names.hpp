// How materials and fixtures are named to users.
#pragma once

#include <array>
#include <string_view>

namespace woodward {

/// In the order of MaterialModel.
inline constexpr std::array<std::string_view, 6> modelNames{"standard", "skin", "hair", "eye", "glass", "mirror"};
/// In the order of AlphaMode.
inline constexpr std::array<std::string_view, 3> alphaModeNames{"opaque", "mask", "blend"};
/// In the order of LightType, but for the projector, which is a fixture.
inline constexpr std::array<std::string_view, 3> lampNames{"directional", "point", "spot"};
/// In the order of ParticleKind.
inline constexpr std::array<std::string_view, 4> particleNames{"smoke", "spark", "rain", "snow"};

/// The node of a light or a fixture.
auto& nodeOf(auto& thing) {
    if constexpr (requires { thing.box; }) {
        return thing.box.node;
    } else {
        return thing.node;
    }
}

}  // namespace woodward
