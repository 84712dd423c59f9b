#pragma once

#include "renderer/frame.hpp"
#include "renderer/particles/settings.hpp"
#include "renderer/shading/lighting.hpp"
#include "renderer/transparency/veil.hpp"
#include "renderer/view.hpp"

namespace woodward {

/// What particles may lie behind.
struct Occluders {
    TextureHandle depth;
    Veil veil;
};

/// A scene's particles at one moment. It holds nothing on the GPU, and can draw them for any number of views.
class Particles {
public:
    Particles(const Pose& pose, const WorldScale& world, double seconds, const ParticleSettings& settings)
        : pose_(pose), world_(world), seconds_(seconds), settings_(settings) {}

    /// Lays smoke over `color`, and raises `responsive` under it.
    void drawSmoke(const Frame& frame, const Lighting& lighting, const Occluders& occluders, TextureHandle color,
                   std::optional<TextureHandle> responsive = {}) const;

    /// Lays rain, snow and sparks over `color`.
    void drawStreaks(const Frame& frame, const Lighting& lighting, const Occluders& occluders,
                     TextureHandle color) const;
    /// The same over a copy of TAA's picture, without jitter. They need no anti-aliasing, and would not survive it.
    [[nodiscard]] TextureHandle withStreaks(const Frame& frame, const Lighting& lighting, const Occluders& occluders,
                                            TextureHandle resolved) const;

private:
    const Pose& pose_;
    const WorldScale& world_;
    double seconds_;
    ParticleSettings settings_;
};

}  // namespace woodward
