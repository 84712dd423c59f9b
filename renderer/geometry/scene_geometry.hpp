#pragma once

#include "renderer/geometry/batches.hpp"
#include "renderer/settings.hpp"

namespace woodward {

/// The scene as the passes of one frame see it.
struct FrameGeometry {
    const MeshBuffers& meshes;
    const Instances& instances;
    const Batches& batches;
    Box extent;                      ///< Holds every instance. It grows in steps, and so seldom changes.
    std::span<const Box> disturbed;  ///< Outside these, everything casts the shadow that it did in the last frame.
    bool computeShadows;             ///< The compute rasteriser draws shadow maps,
    bool computePrepass;             ///< and the pre-pass.
    bool hasLayers;                  ///< Something is drawn over the opaque surfaces, and tested against their depth.
    bool easesTaa;                   ///< Some material can change in a way that velocity does not tell.
    Accesses reads;  ///< All that geometry/scene.glsl and shading/material.glsl declare, but for material textures.
};

/// A scene's meshes and materials on the GPU, kept in step with a pose.
class SceneGeometry {
public:
    /// Throws DeviceError if the scene is too large for the device.
    SceneGeometry(const gl::DeviceInfo& device, const Scene& scene);

    /// Starts over, for a new clip.
    void reset(const Pose& pose, const WorldScale& world);
    /// Steps to the next frame. It costs nothing once the pose has stood still for a frame.
    void update(const Pose& pose, const WorldScale& world, bool poseChanged, bool cut);
    [[nodiscard]] const MeshBuffers& meshes() const { return meshes_; }
    [[nodiscard]] const Instances& instances() const { return placed_->instances; }
    void setAnisotropy(int taps) { materials_.textures().setAnisotropy(taps); }

    /// Brings the buffers into a frame, after a pass for skins and morphs if they have moved.
    FrameGeometry deform(const Frame& frame, const ShadingSettings& settings);

private:
    void growExtent(const WorldScale& world, bool cut);

    /// What depends on the clip.
    struct Placed {
        Instances instances;
        Batches batches;

        Placed(const Pose& pose, const WorldScale& world, const SceneGeometry& geometry)
            : instances(pose, world, geometry.meshes_, geometry.deformer_),
              batches(instances, geometry.meshes_, geometry.materials_) {}
    };

    MeshBuffers meshes_;
    Materials materials_;
    Deformer deformer_;
    std::unique_ptr<Placed> placed_;
    Box extent_;
    std::span<const Box> disturbed_;
    bool hasParticles_;
    bool materialsChange_ = false;
    bool wasMoving_ = false;
};

}  // namespace woodward
