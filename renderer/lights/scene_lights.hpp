#pragma once

#include "renderer/lights/slides.hpp"
#include "renderer/lights/zones.hpp"

namespace woodward {

/// A light's place without its node's scale: +Z is where it shines, +X is right in its slide, and +Y is down.
glm::dmat4 worldFromLamp(const Light& light, const Pose& pose, const WorldScale& world);

/// All that clusters list, in one pose, as the GPU reads it: zones, decals, lights and probes.
/// Hidden ones keep their places.
class SceneLights {
public:
    explicit SceneLights(const Scene& scene);

    /// After the first time it only looks at what the pose's clip can change, unless this is a `newClip`.
    void update(const Pose& pose, const WorldScale& world, bool newClip = true);
    /// Tells a light where its shadow maps start.
    void setShadow(uint32_t light, uint32_t firstMap);
    /// Sends what has changed. It must come before the frame runs.
    void upload();

    struct Layout {
        uint32_t firstDecal;
        uint32_t firstLight;
        uint32_t firstProbe;
        uint32_t count;
    };
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::span<const gpu::Light> lights() const { return lights_; }
    [[nodiscard]] std::span<const PlacedBox> probes() const { return probes_; }
    [[nodiscard]] bool boxesMove() const { return boxesMove_; }
    [[nodiscard]] const Zones& zones() const { return zones_; }
    [[nodiscard]] const gl::Buffer& buffer() const { return buffer_; }
    [[nodiscard]] const gl::Texture& slides() const { return slides_.texture(); }
    /// Those that switch on the parts of the light loop that this scene needs.
    [[nodiscard]] std::string defines() const;
    /// The part of the scene in which it pays to tell lights apart. Never empty.
    [[nodiscard]] const Box& reach() const { return reach_; }

private:
    void updateBoxes(const Pose& pose, const WorldScale& world);
    void updateLights(const Pose& pose, const WorldScale& world);

    Layout layout_;
    Slides slides_;
    Zones zones_;
    std::vector<gpu::Light> lights_;
    std::vector<uint32_t> lightsWithBeams_;  // Their boxes follow the listed records.
    std::vector<PlacedBox> probes_;
    std::vector<uint32_t> unsent_;  // Lights.
    gl::Buffer buffer_;
    bool boxesMove_ = false;
    bool hasAimedLights_ = false;  // Spots or projectors.
    Box boxesReach_, lightsReach_, reach_;
};

}  // namespace woodward
