#include "renderer/geometry/batches.hpp"

#include <algorithm>
#include <numeric>

#include "renderer/gl/raster_state.hpp"

namespace woodward {
namespace {

/// The instances of one primitive, among the candidates. If there are many, culling them whole is fine enough.
void addChunks(std::vector<gpu::Chunk>& chunks, const MeshBuffers::Entry& primitive, uint32_t first, uint32_t count) {
    const uint32_t elements = primitive.record.indexCount / primitive.record.corners;
    if (primitive.stretches.empty() || count > gpu::chunkSize) {
        for (uint32_t done = 0; done < count; done += gpu::chunkSize)
            chunks.push_back(
                {.first = first + done, .count = std::min(count - done, gpu::chunkSize), .elementCount = elements});
        return;
    }
    for (uint32_t done = 0; const Box& box : primitive.stretches) {
        const uint32_t length = std::min(elements - done, primitive.stretchLength);
        chunks.push_back({.centre = box.centre(),
                          .first = first,
                          .halfSize = box.halfSize(),
                          .count = count,
                          .firstElement = done,
                          .elementCount = length,
                          .isStretch = 1});
        done += length;
    }
}

}  // namespace

void DrawState::draw(size_t firstCommand, size_t commandCount) const {
    constexpr std::array<GLenum, 3> modes{GL_POINTS, GL_LINES, GL_TRIANGLES};
    gl::setEnabled(GL_CULL_FACE, !material.doubleSided);
    glFrontFace(mirrored ? GL_CW : GL_CCW);
    if (topology == Topology::Points) glPointSize(2);
    // GL takes offsets into buffers as pointers.
    const auto* offset = reinterpret_cast<const void*>(firstCommand * sizeof(gpu::DrawCommand));
    glMultiDrawElementsIndirect(modes[size_t(topology) - 1], GL_UNSIGNED_INT, offset, GLsizei(commandCount), 0);
}

std::vector<Batch> mergedBatches(std::span<const Batch> batches,
                                 const std::function<DrawState(DrawState)>& simplified) {
    std::vector<Batch> merged;
    for (const Batch& batch : batches) {
        const DrawState state = simplified(batch.state);
        if (merged.empty() || merged.back().state != state) merged.push_back({state, batch.firstChunk});
        merged.back().chunkCount += batch.chunkCount;
        merged.back().elementCount += batch.elementCount;
    }
    return merged;
}

Batches::Batches(const Instances& instances, const MeshBuffers& meshes, const Materials& materials) {
    findBatches(instances, meshes, materials);
    const std::span records = instances.records();
    std::vector<uint32_t> candidates(records.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    const auto key = [&](uint32_t instance) { return std::pair(batchOf(instance), records[instance].primitive); };
    std::ranges::stable_sort(candidates, {}, key);

    std::vector<gpu::Chunk> chunks;
    for (uint32_t first = 0, end = 0; first < candidates.size(); first = end) {
        while (end < candidates.size() && key(candidates[end]) == key(candidates[first])) ++end;
        Batch& batch = batches_[batchOf(candidates[first])];
        const MeshBuffers::Entry& primitive = meshes.primitives()[records[candidates[first]].primitive];
        if (batch.chunkCount == 0) batch.firstChunk = uint32_t(chunks.size());
        addChunks(chunks, primitive, first, end - first);
        batch.chunkCount = uint32_t(chunks.size()) - batch.firstChunk;
        batch.elementCount += size_t(end - first) * (primitive.record.indexCount / primitive.record.corners);
    }
    for (const Batch& batch : batches_) elementCount_ += batch.elementCount;
    for (gpu::Chunk& chunk : chunks) chunk.firstPlace = std::exchange(placeCount_, placeCount_ + chunk.count);
    chunkCount_ = uint32_t(chunks.size());
    chunks_ = gl::Buffer::of(chunks);
    candidates_ = gl::Buffer::of(candidates);
    batchOfInstanceBuffer_ = gl::Buffer::of(batchOfInstance_);
}

void Batches::findBatches(const Instances& instances, const MeshBuffers& meshes, const Materials& materials) {
    std::map<DrawState, uint32_t> batchOfState;
    std::vector<const uint32_t*> batchOfKind(2 * meshes.primitives().size());  // A primitive, mirrored or not.
    const auto kindOf = [](const gpu::Instance& instance) {
        return 2 * instance.primitive + uint32_t((instance.nodeAndFlags & gpu::instanceMirrored) != 0);
    };
    for (const gpu::Instance& instance : instances.records()) {
        const uint32_t kind = kindOf(instance);
        if (batchOfKind[kind] != nullptr) continue;
        const Primitive& primitive = *meshes.primitives()[instance.primitive].source;
        batchOfKind[kind] =
            &batchOfState[{materials.state(primitive.material).on(primitive), primitive.topology, kind % 2 == 1}];
    }
    for (auto& [state, batch] : batchOfState) {
        batch = uint32_t(batches_.size());
        batches_.push_back({state});
        if (state.material.coverage != Coverage::Blended) ++opaqueCount_;
    }
    for (const gpu::Instance& instance : instances.records()) {
        const uint32_t batch = *batchOfKind[kindOf(instance)];
        const MaterialState& material = batches_[batch].state.material;
        if (material.coverage == Coverage::Hair || (material.variant.features & gpu::featureSkin) != 0)
            characters_.push_back(uint32_t(batchOfInstance_.size()));
        batchOfInstance_.push_back(batch);
    }
}

}  // namespace woodward
