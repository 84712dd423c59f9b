// What a light sees: its shadow maps, and the parts of the world that they hold.
#pragma once

#include "renderer/shadows/tiles.hpp"
#include "renderer/view.hpp"

namespace woodward {

/// One shadow map, before it has a place in the atlas.
struct LightView {
    glm::dmat4 worldFromMap{1};  ///< Rigid. +Z runs away from the light.
    uint32_t kind = gpu::unusedMap;
    double spread = 1;  ///< Half its width: in metres if rays are parallel, or else at a z of 1.
    double far = 1;

    bool operator==(const LightView&) const = default;

    /// Around all that can cast into it or take its shadow.
    [[nodiscard]] Box bounds() const;
    /// `guard` texels are left around the view, for the filter.
    [[nodiscard]] gpu::ShadowMap in(const AtlasTile& tile, float guard) const;
};

/// One for a projector, a narrow spot or a directional light, and six for the others.
std::vector<LightView> viewsOf(const Light& light, const glm::dmat4& worldFromLamp, const Box& sceneExtent);

}  // namespace woodward
