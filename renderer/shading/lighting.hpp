#pragma once

#include "renderer/graph/access.hpp"
#include "renderer/shading/materials.hpp"

namespace woodward {

/// What a pass needs in order to call shading/shade.glsl.
struct Lighting {
    Accesses reads;
    bool specularFiltering = false;
    std::string defines;  ///< Those that switch on the parts of the library which `reads` feed.

    /// This lighting with one more part.
    [[nodiscard]] Lighting with(const Accesses& moreReads, const std::string& moreDefines = "") const {
        return {{reads, moreReads}, specularFiltering, defines + moreDefines};
    }

    [[nodiscard]] std::string definesFor(ShaderVariant variant) const {
        if (specularFiltering) variant.features |= gpu::featureSpecularFiltering;
        return defines + variant.defines();
    }
};

}  // namespace woodward
