#include "renderer/fog/fog.hpp"

#include "renderer/geometry/boxes.hpp"

namespace woodward {
namespace {

glm::uvec3 cellsFor(glm::ivec2 size, const FogSettings& settings) {
    constexpr int mostColumns = 1024;
    const double side = std::max({double(size.y) / settings.rows, double(size.x) / mostColumns, 4.0});
    return {glm::ceil(glm::dvec2(size) / side), settings.slices};
}

/// The point that every line of sight passes through.
glm::vec3 previousEyeOf(const gpu::View& view) {
    const glm::dvec4 eye = glm::inverse(glm::dmat4(view.previousClipFromWorld))[2];
    return view.orthographic != 0 ? glm::dvec3(0) : glm::dvec3(eye) / eye.w;
}

}  // namespace

ViewFog::ViewFog(const Frame& frame, const Pose& pose, const WorldScale& world, const FogSettings& settings,
                 bool moving)
    : frame_(frame) {
    if (!settings.enabled) return;
    Box bounds = settings.density > 0 ? world.bounds : Box();
    for (const FogVolume& volume : pose.scene().fogVolumes) {
        const PlacedBox box(volume.box, pose, world);
        bounds.grow(box.bounds());
        if (!mayBeInView(box.bounds(), frame.view.clipFromWorld)) continue;
        boxes_.push_back(
            {affineRows(box.boxFromWorld), volume.albedo, volume.density, {}, std::max(volume.edge, 1e-3f)});
    }
    if (settings.density == 0 && boxes_.empty()) return;

    const double pastScene = glm::distance(glm::dvec3(frame.view.worldFromView[3]), bounds.centre()) + bounds.radius();
    double reach = settings.distance.value_or(std::max(pastScene, 2 * bounds.radius()));
    // No shell is spent on what even fog hides.
    if (settings.heightFalloff == 0 && settings.density > 0) reach = std::min(reach, 12.0 / settings.density);
    constexpr double farthestOverNearest = 64;  // The thickness of shells.
    const glm::uvec3 cells = cellsFor(frame.view.size, settings);
    shape_ = {glm::ivec2(cells), GL_RGBA16F, 1, GL_TEXTURE_3D, settings.slices};
    froxels_ = frame.graph.history("fog", shape_);
    block_ =
        frame.graph.constants(gpu::fogSlot, gpu::Fog{.cells = cells,
                                                     .spread = float(reach / (farthestOverNearest - 1)),
                                                     .previousEye = previousEyeOf(frame.view),
                                                     .growth = float(std::log2(farthestOverNearest) / settings.slices),
                                                     .density = settings.density,
                                                     .falloff = settings.heightFalloff,
                                                     .base = float(settings.baseHeight - world.origin.y),
                                                     .albedo = settings.albedo,
                                                     .anisotropy = settings.anisotropy,
                                                     .unitDensity = float(1 / reach),
                                                     .volumeCount = uint32_t(boxes_.size())});
    filters_ = moving && froxels_->valid;
}

Lighting ViewFog::dim(const Lighting& lighting) const {
    return froxels_ ? lighting.with(block_, gl::define("FOG", 1)) : lighting;
}

void ViewFog::scatter(const Lighting& lighting, TextureHandle depth) const {
    FrameGraph& graph = frame_.graph;
    const glm::ivec3 cells(shape_.size, shape_.layers);
    const BufferHandle boxes = graph.createBuffer(maxFogVolumes * sizeof(gpu::FogBox));
    if (!boxes_.empty()) {
        graph.addPass({.name = "fog: volumes",
                       .description = "Sends the fog volumes that are in view.",
                       .accesses = copyTo(boxes)},
                      [&graph, boxes, records = boxes_] { graph[boxes].write(records); });
    }
    const TextureHandle samples = filters_ ? graph.createTexture("fog_samples", shape_) : froxels_->current;
    graph.addCompute({.name = "fog: scatter",
                      .description = "Lights one point in each froxel from its cluster.",
                      .accesses = {lighting.reads, frame_.blueNoise, sample(gpu::depthSlot, depth),
                                   readStorage(gpu::fogVolumesSlot, boxes), writeImage(gpu::resultSlot, samples)}},
                     {.compute = "fog/scatter.comp", .defines = lighting.defines}, cells);
    if (!filters_) return;
    graph.addCompute({.name = "fog: filter",
                      .description = "Blends the froxels with those of the last frame.",
                      .accesses = {frame_.viewBlock, block_, sample(gpu::froxelsSlot, samples),
                                   sample(gpu::pastFroxelsSlot, froxels_->previous),
                                   writeImage(gpu::resultSlot, froxels_->current)}},
                     {.compute = "fog/filter.comp"}, cells);
}

Lighting ViewFog::veil(const Lighting& lighting, TextureHandle depth, TextureHandle color) const {
    if (!froxels_) return lighting;
    scatter(lighting, depth);
    gl::TextureShape layers = shape_;
    layers.target = GL_TEXTURE_2D_ARRAY;
    const TextureHandle ahead = frame_.graph.createTexture("fog_ahead", layers);
    frame_.graph.addCompute(
        {.name = "fog: gather",
         .description = "Sums the fog from the camera to each froxel.",
         .accesses = {block_, sample(gpu::froxelsSlot, froxels_->current), writeImage(gpu::resultSlot, ahead)}},
        {.compute = "fog/gather.comp"}, shape_.size);
    frame_.addScreenPass({.name = "fog: apply",
                          .description = "Veils the opaque surfaces and the sky.",
                          .accesses = {block_, sample(gpu::fogAheadSlot, ahead), sample(gpu::depthSlot, depth),
                                       writeImage(gpu::resultSlot, color)}},
                         {.compute = "fog/apply.comp"});
    return lighting.with(sample(gpu::fogAheadSlot, ahead), gl::define("FOGGED", 1));
}

}  // namespace woodward
