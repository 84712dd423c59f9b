#include "renderer/geometry/scene_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "renderer/raster/compute_raster.hpp"

namespace woodward {
namespace {

/// GL would read zeros past these limits, and draw part of the scene without a word.
MeshBuffers uploadIfItFits(const Scene& scene, const gl::DeviceInfo& device) {
    const auto require = [&](size_t count, size_t most, std::string_view what) {
        if (count > most)
            throw gl::DeviceError(fmt::format("{} holds at most {} {}, not {}", device.renderer, most, what, count));
    };
    size_t instances = 0;
    for (const Node& node : scene.nodes) {
        if (node.mesh)
            instances += scene.meshes[*node.mesh].primitives.size() * std::max<size_t>(node.instances.size(), 1);
    }
    size_t indices = 0;
    for (const Mesh& mesh : scene.meshes) {
        for (const Primitive& primitive : mesh.primitives) indices += primitive.indices.size();
    }
    require(instances, device.maxStorageBytes / sizeof(gpu::Instance), "instances");
    require(scene.materials.size(), device.maxStorageBytes / sizeof(gpu::Material), "materials");
    require(indices, device.maxBufferTexels, "indices");
    return {scene, Deformer::spareVerticesFor(scene)};
}

}  // namespace

SceneGeometry::SceneGeometry(const gl::DeviceInfo& device, const Scene& scene)
    : meshes_(uploadIfItFits(scene, device)),
      materials_(scene),
      deformer_(scene, meshes_),
      hasParticles_(!scene.emitters.empty()) {}

void SceneGeometry::reset(const Pose& pose, const WorldScale& world) {
    std::vector<uint32_t> all(pose.materials().size());
    std::iota(all.begin(), all.end(), 0);
    materials_.update(pose, all, true);
    materialsChange_ = !pose.changingMaterials().empty();
    deformer_.update(pose, world);
    placed_ = std::make_unique<Placed>(pose, world, *this);
}

void SceneGeometry::update(const Pose& pose, const WorldScale& world, bool poseChanged, bool cut) {
    disturbed_ = {};
    if (poseChanged || cut) deformer_.update(pose, world);  // The frame before a cut may not have run.
    if (!std::exchange(wasMoving_, poseChanged) && !poseChanged && !cut) return;

    const Materials::Changes changes = materials_.update(pose, pose.changingMaterials(), cut);
    const bool flipped = placed_->instances.update(pose, world, deformer_, cut);
    if (changes.states || flipped) placed_->batches = Batches(placed_->instances, meshes_, materials_);
    growExtent(world, cut);
    disturbed_ = changes.shadows ? std::span(&extent_, 1) : placed_->instances.disturbed();
}

void SceneGeometry::growExtent(const WorldScale& world, bool cut) {
    if (cut) extent_ = world.bounds;
    Box needed = extent_;
    for (size_t i = 0; i < placed_->instances.movingCount(); ++i) needed.grow(placed_->instances.boundsOf(i));
    const double spare = needed.radius() / 8;
    extent_.min = glm::mix(extent_.min, needed.min - spare, glm::lessThan(needed.min, extent_.min));
    extent_.max = glm::mix(extent_.max, needed.max + spare, glm::greaterThan(needed.max, extent_.max));
}

FrameGeometry SceneGeometry::deform(const Frame& frame, const ShadingSettings& settings) {
    const MeshBuffers::Handles handles = meshes_.import(frame.graph);
    deformer_.addPass(frame, handles);
    const Batches& batches = placed_->batches;
    const bool compute = settings.rasteriser == Rasteriser::Compute && batches.elementCount() < mostRasterTriangles;
    // Hair's passes need the hardware's coarse depth, which a copied depth buffer lacks.
    const bool suitsCompute = std::ranges::all_of(batches.opaque(), [](const Batch& batch) {
        return batch.state.topology == Topology::Triangles && batch.state.material.coverage != Coverage::Hair;
    });
    const bool hasLayers =
        hasParticles_ || (!batches.all().empty() && batches.all().back().state.material.coverage > Coverage::Masked);
    const bool easesTaa =
        materialsChange_ || std::ranges::any_of(batches.opaque(), [](const Batch& batch) {
            return (batch.state.material.variant.features & (gpu::featureSkin | gpu::featureRipples)) != 0;
        });
    return {meshes_,
            placed_->instances,
            batches,
            extent_,
            disturbed_,
            compute,
            compute && suitsCompute && settings.path == ShadingPath::Compute,
            hasLayers,
            easesTaa,
            {handles.reads, readStorage(gpu::instancesSlot, frame.graph.import(placed_->instances.buffer())),
             readStorage(gpu::materialsSlot, frame.graph.import(materials_.buffer()))}};
}

}  // namespace woodward
