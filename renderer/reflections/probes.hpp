// Local probes: cubes captured from the scene, and blurred for every roughness as the environment is.
#pragma once

#include "renderer/frame.hpp"
#include "renderer/lights/scene_lights.hpp"
#include "renderer/pace.hpp"
#include "renderer/reflections/settings.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// A scene's probes, kept from frame to frame. They show what stands still, under the lights of the moment.
class Probes {
public:
    /// Renders a frame's view, and returns its colour.
    using Render = std::function<TextureHandle(const Frame&)>;

    /// Says that the light, or a probe's place, is no longer what was captured.
    void invalidate() { staleFaces_ = faceCount_ + nextFace_ % gpu::cubeFaces; }

    /// Captures what is due, and returns `lighting` with the probes.
    Lighting update(const Frame& frame, const Lighting& lighting, std::span<const PlacedBox> boxes,
                    const WorldScale& world, Pace pace, const ProbeSettings& settings, const Render& render);

private:
    void captureNextFace(const Frame& frame, std::span<const PlacedBox> boxes, const WorldScale& world,
                         TextureHandle sharp, TextureHandle cubes, const Render& render);

    gl::Texture sharp_;  // The probe that is being captured.
    gl::Texture cubes_;
    float preExposure_ = 1;
    size_t faceCount_ = 0;
    size_t nextFace_ = 0;
    size_t staleFaces_ = 0;
};

}  // namespace woodward
