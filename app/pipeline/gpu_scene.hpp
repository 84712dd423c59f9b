#pragma once

#include "post/exposure.hpp"
#include "renderer/geometry/scene_geometry.hpp"
#include "renderer/lights/clusters.hpp"
#include "renderer/lights/light_levels.hpp"
#include "renderer/reflections/mirror_planes.hpp"
#include "renderer/reflections/probes.hpp"
#include "renderer/shading/environment.hpp"
#include "renderer/shadows/shadows.hpp"

namespace woodward {

/// A scene on the GPU, in one pose and under one sky: all that lasts from frame to frame but the graph's history.
class GpuScene {
public:
    GpuScene(gl::Device& device, const Scene& scene);

    void setClip(std::optional<size_t> clip);
    /// See Pipeline::takeEdits.
    void takeEdits();
    /// See Pipeline::setEnvironment.
    void setEnvironment(const std::string& source);

    /// Moves the scene to a time. Returns whether anything has changed.
    bool seek(double time, bool cut);

    /// Whether seeking can change how things look that stand still.
    [[nodiscard]] bool clipChangesLight() const {
        return pose_.lightsChange() || !pose_.changingMaterials().empty() || lights_.boxesMove();
    }

    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] const WorldScale& world() const { return world_; }
    SceneGeometry& geometry() { return geometry_; }
    SceneLights& lights() { return lights_; }
    Shadows& shadows() { return shadows_; }
    Probes& probes() { return probes_; }
    [[nodiscard]] const MirrorPlanes& mirrors() const { return mirrors_; }
    LightIndexBuffer& lightIndices() { return lightIndices_; }
    FrameEnvironment importEnvironment(FrameGraph& graph, const EnvironmentSettings& settings,
                                       const Background& background);
    /// What lights the scene from any view, before shadows and probes.
    Lighting importLighting(FrameGraph& graph, const EnvironmentSettings& environment, const ShadingSettings& settings);
    [[nodiscard]] bool hasProbes(const ProbeSettings& settings) const {
        return settings.enabled && !lights_.probes().empty();
    }
    [[nodiscard]] const gl::Texture& blueNoise() const { return blueNoise_; }

    Metering metering(const EnvironmentSettings& settings, const Background& background);
    /// A guess at the radiance that half floats should be centred on.
    float typicalRadiance(const EnvironmentSettings& settings, const Background& background);

private:
    void startClip();
    /// Prepared when first needed, so that a default that is replaced costs nothing.
    const Environment& environment();
    [[nodiscard]] float environmentGain() const { return environmentFills_ ? fillRadiance_ : 1; }

    gl::Device& device_;
    std::optional<size_t> clip_;
    Pose pose_;
    WorldScale world_{{}};
    SceneGeometry geometry_;
    SceneLights lights_;
    LightIndexBuffer lightIndices_;
    Shadows shadows_;
    Probes probes_;
    MirrorPlanes mirrors_;
    LightLevels levels_;
    float fillRadiance_ = 1;
    std::optional<Environment> environment_;
    std::string environmentSource_;
    bool environmentFills_;
    gl::Texture albedoTable_;
    gl::Texture blueNoise_;
};

}  // namespace woodward
