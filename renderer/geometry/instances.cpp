#include "renderer/geometry/instances.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>

namespace woodward {
namespace {

void rememberAsPrevious(gpu::Instance& record) {
    record.previousWorldFromMesh = record.worldFromMesh;
    record.previousFirstVertex = record.firstVertex;
}

bool hasMoved(const gpu::Instance& record) {
    return record.worldFromMesh != record.previousWorldFromMesh || record.firstVertex != record.previousFirstVertex;
}

/// The joint that pulls hardest on a primitive, and so best says whether it is mirrored.
uint32_t heaviestJoint(const Primitive& primitive, const Skin& skin) {
    std::vector<float> weights(skin.joints.size());
    for (const JointWeight& pull : primitive.jointWeights) weights[pull.joint] += pull.weight;
    return uint32_t(std::ranges::max_element(weights) - weights.begin());
}

}  // namespace

Instances::Instances(const Pose& pose, const WorldScale& world, const MeshBuffers& meshes, const Deformer& deformer) {
    const Scene& scene = pose.scene();
    std::vector<bool> moves(scene.nodes.size());
    for (const uint32_t node : pose.movingNodes()) moves[node] = true;
    for (const bool moving : {true, false}) {
        for (uint32_t index = 0; index < scene.nodes.size(); ++index) {
            const Node& node = scene.nodes[index];
            if ((moves[index] || node.skin || !node.morphWeights.empty()) == moving)
                addNode(index, scene, meshes, deformer);
        }
        if (moving) movingCount_ = records_.size();
    }
    boxes_.resize(records_.size());
    tbb::parallel_for(size_t(0), records_.size(), [&](size_t i) {
        place(i, pose, world, deformer);
        rememberAsPrevious(records_[i]);
    });
    buffer_ = gl::Buffer::of(records_);
    boxBuffer_ = gl::Buffer::of(boxes_);
}

void Instances::addNode(uint32_t index, const Scene& scene, const MeshBuffers& meshes, const Deformer& deformer) {
    const Node& node = scene.nodes[index];
    if (!node.mesh) return;
    for (uint32_t i = 0; i < scene.meshes[*node.mesh].primitives.size(); ++i) {
        const uint32_t primitive = meshes.firstPrimitiveOf(*node.mesh) + i;
        const MeshBuffers::Entry& entry = meshes.primitives()[primitive];
        Placement placement{
            .node = index, .anchor = index, .restBounds = &entry.bounds, .deformJob = deformer.jobOf(index, primitive)};
        if (placement.deformJob) {
            placement.deformedBounds = &deformedBounds_.try_emplace(primitive, *entry.source).first->second;
        }
        if (const auto skin = skinOf(*entry.source, node)) {
            const uint32_t joint = heaviestJoint(*entry.source, scene.skins[*skin]);
            placement.anchor = scene.skins[*skin].joints[joint];
            placement.anchorFromMesh = &scene.skins[*skin].jointFromMesh[joint];
            placement.skinned = true;
        }
        for (size_t copy = 0; copy < std::max<size_t>(node.instances.size(), 1); ++copy) {
            if (!node.instances.empty() && !placement.skinned) placement.anchorFromMesh = &node.instances[copy];
            placements_.push_back(placement);
            records_.push_back({.primitive = primitive, .firstVertex = entry.firstVertex});
        }
    }
}

void Instances::place(size_t instance, const Pose& pose, const WorldScale& world, const Deformer& deformer) {
    const Placement& placement = placements_[instance];
    glm::dmat4 worldFromMesh = world.shifted(pose.worldFromNode(placement.anchor));
    if (placement.anchorFromMesh != nullptr) worldFromMesh *= glm::dmat4(*placement.anchorFromMesh);
    const Box box = placement.deformedBounds == nullptr
                        ? placement.restBounds->transformed(worldFromMesh)
                        : placement.deformedBounds->in(pose, placement.node, worldFromMesh, world);
    boxes_[instance] = {.centre = box.centre(), .halfSize = box.halfSize()};

    gpu::Instance& record = records_[instance];
    record.worldFromMesh =
        affineRows(placement.skinned ? glm::dmat4(1) : worldFromMesh);  // Skins leave world positions.
    record.nodeAndFlags = placement.node << gpu::instanceFlagBits;
    if (!pose.visible(placement.node)) record.nodeAndFlags |= gpu::instanceHidden;
    if (glm::determinant(glm::dmat3(worldFromMesh)) < 0) record.nodeAndFlags |= gpu::instanceMirrored;
    if (instance < movingCount_) record.nodeAndFlags |= gpu::instanceMoves;
    if (placement.deformJob) record.firstVertex = deformer.firstVertexOf(*placement.deformJob);
}

Box Instances::boundsOf(size_t instance) const {
    const gpu::InstanceBox& box = boxes_[instance];
    return {box.centre - box.halfSize, box.centre + box.halfSize};
}

bool Instances::update(const Pose& pose, const WorldScale& world, const Deformer& deformer, bool cut) {
    constexpr size_t worthAThread = 4096;
    std::atomic<bool> flipped = false;
    disturbed_.resize(movingCount_);
    tbb::parallel_for(tbb::blocked_range<size_t>(0, movingCount_, worthAThread), [&](const auto& range) {
        for (size_t i = range.begin(); i != range.end(); ++i) {
            const uint32_t flags = records_[i].nodeAndFlags;
            disturbed_[i] = boundsOf(i);
            rememberAsPrevious(records_[i]);
            place(i, pose, world, deformer);
            disturbed_[i].grow(boundsOf(i));
            if (flags == records_[i].nodeAndFlags && !hasMoved(records_[i])) disturbed_[i] = {};
            if (cut) rememberAsPrevious(records_[i]);
            if (((flags ^ records_[i].nodeAndFlags) & gpu::instanceMirrored) != 0) flipped = true;
        }
    });
    std::erase_if(disturbed_, [](const Box& box) { return box.empty(); });
    buffer_.write(std::span(records_).first(movingCount_));
    boxBuffer_.write(std::span(boxes_).first(movingCount_));
    return flipped;
}

}  // namespace woodward
