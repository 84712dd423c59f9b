// Reflections in a pass of their own: opaque shading leaves the weights of its main lobes, and they are lit afterwards.
#pragma once

#include <optional>

#include "renderer/frame.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

class DeferredLobes {
public:
    /// With neither, opaque shading does it all, and there is no pass.
    DeferredLobes(const Frame& frame, bool gloss, bool ambient);

    /// The buffers, each with its slot as a target of opaque shading.
    [[nodiscard]] const std::vector<std::pair<unsigned, TextureHandle>>& targets() const { return targets_; }
    [[nodiscard]] const std::string& defines() const { return defines_; }
    /// What reflections/deferred.glsl declares.
    [[nodiscard]] Lighting reader(const Lighting& lighting, TextureHandle depth) const;

private:
    std::vector<std::pair<unsigned, TextureHandle>> targets_;
    Accesses reads_;
    std::string defines_;
};

/// Reflections that are better than a probe's, premultiplied by the share of it that they replace.
struct SharpReflections {
    std::optional<TextureHandle> traced;
    std::optional<TextureHandle> mirrored;
};

void applyReflections(const Frame& frame, const DeferredLobes& lobes, const Lighting& lighting, TextureHandle depth,
                      const SharpReflections& sharp, TextureHandle color, TextureHandle responsive);

}  // namespace woodward
