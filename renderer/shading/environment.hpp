#pragma once

#include "renderer/frame.hpp"
#include "renderer/settings.hpp"
#include "renderer/shading/background.hpp"
#include "scenes/image/image.hpp"

namespace woodward {

/// The environment as the passes of one frame see it.
struct FrameEnvironment {
    Accesses light;  ///< What reflections/surroundings.glsl declares.
    Accesses sky;
    bool plainSky;  ///< It is the same colour in every direction.
};

/// Light from afar, blurred once for every roughness.
class Environment {
public:
    /// From an equirectangular RGBA picture. A picture of one pixel costs nothing to prepare.
    Environment(gl::Device& device, const FloatImage& panorama);

    /// The mean over the sphere of each direction's brightest channel.
    [[nodiscard]] float meanRadiance() const { return meanRadiance_; }
    [[nodiscard]] bool isUniform() const { return uniformRadiance_.has_value(); }

    /// `gain` multiplies the radiance, on top of the settings. Unlit surfaces keep step with it, to stay in sight.
    FrameEnvironment import(FrameGraph& graph, const EnvironmentSettings& settings, float gain,
                            const Background& background) const;

private:
    void prefilter(gl::Device& device);

    float meanRadiance_ = 0;
    float scale_ = 1;  // Radiance over what the half-float textures hold.
    std::optional<glm::vec3> uniformRadiance_;
    gl::Texture panorama_, reflection_, irradiance_;
};

/// Fills the levels of a cube, or of one in an array, with `sharp` as ever rougher surfaces reflect it.
void blurForRoughness(FrameGraph& graph, TextureHandle sharp, TextureHandle blurred, int cube = 0);

/// Fills the pixels of `color` that hit nothing.
void drawSky(const Frame& frame, const FrameEnvironment& environment, TextureHandle depth, TextureHandle color);

}  // namespace woodward
