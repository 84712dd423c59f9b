#pragma once

#include "renderer/geometry/prepass.hpp"
#include "renderer/reflections/deferred_lobes.hpp"
#include "renderer/settings.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// The settings with what `auto` stands for on a device.
ShadingSettings resolveShading(ShadingSettings settings, const gl::DeviceInfo& device);

/// More for opaque shading to write: textures with their slots, and the defines that make it do so.
struct ExtraTargets {
    std::vector<std::pair<unsigned, TextureHandle>> textures;
    std::string defines;
};

/// Lights the opaque and masked surfaces. Pixels that hit nothing, or that a checkerboard skips, are left undefined.
TextureHandle shadeOpaque(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws,
                          const Prepass& prepass, const Lighting& given, const DeferredLobes& deferred,
                          ShadingPath path, const ExtraTargets& extra = {});

/// Offers the outputs `normal` and `albedo`.
void surfaceBuffers(const Frame& frame, const FrameGeometry& geometry, const Prepass& prepass, const Lighting& decals);

}  // namespace woodward
