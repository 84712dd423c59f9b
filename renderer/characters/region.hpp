// The part of the screen that skin or hair may cover, so that their passes spend nothing on the rest.
#pragma once

#include <optional>

#include "renderer/characters/gpu.hpp"
#include "renderer/geometry/scene_geometry.hpp"

namespace woodward {

/// Around the boxes of the instances that have a feature of skin or hair. Empty if none is on screen.
std::optional<gpu::Region> regionOf(uint32_t feature, const FrameGeometry& geometry, const gpu::View& view);

void addClear(const Frame& frame, const std::string& name, const gpu::Region& region,
              std::initializer_list<TextureHandle> textures);

}  // namespace woodward
