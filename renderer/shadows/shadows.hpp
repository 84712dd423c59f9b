// Shadows, after Marchalot (2018): cascades for suns, and cached maps for the other lights, all in one atlas.
#pragma once

#include "renderer/shading/lighting.hpp"
#include "renderer/shadows/local_shadows.hpp"

namespace woodward {

/// A scene's shadow maps, kept from frame to frame.
class Shadows {
public:
    /// Draws the maps that are missing or out of date, and returns `lighting` with them. Cascades are fitted to
    /// `depth`.
    Lighting update(const Frame& frame, const Lighting& lighting, ShadowScene scene, TextureHandle depth,
                    const ShadowSettings& settings);

    /// The lights with cascades, as of the last update.
    [[nodiscard]] size_t sunCount() const { return suns_.size(); }

    /// Says that any light or caster may have changed.
    void invalidate() { stale_ = true; }

private:
    void restart(const ShadowScene& scene, const ShadowSettings& settings, const gl::DeviceInfo& device);
    std::vector<MapUpdate> updateCascades(const Frame& frame, const ShadowScene& scene, const Accesses& inputs,
                                          BufferHandle maps);

    ShadowSettings settings_{.enabled = false};
    bool stale_ = false;
    std::vector<uint32_t> suns_;    // Lights with cascades.
    std::vector<uint32_t> others_;  // Those that compete for the rest of the atlas.
    std::vector<AtlasTile> pages_;  // Each cascade has one, and the others share those that follow.
    std::vector<LightView> wholeViews_;
    uint32_t sparseMaps_ = 0;  // A bit for each cascade that holds only what one frame looked up.
    LocalShadows locals_;
    std::vector<gpu::ShadowMap> records_;
    gl::Texture atlas_;
    gl::Buffer maps_, fits_, noise_;
};

}  // namespace woodward
