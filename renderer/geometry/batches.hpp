#pragma once

#include "renderer/geometry/instances.hpp"
#include "renderer/shading/materials.hpp"

namespace woodward {

/// Everything that must be the same within one multi-draw.
struct DrawState {
    MaterialState material;
    Topology topology = Topology::Triangles;
    bool mirrored = false;

    auto operator<=>(const DrawState&) const = default;

    /// Draws a run of the bound commands. The caller has set the program and textures.
    void draw(size_t firstCommand, size_t commandCount) const;
};

struct Batch {
    DrawState state;
    uint32_t firstChunk = 0;
    uint32_t chunkCount = 0;
    size_t elementCount = 0;  ///< Of all its instances.
};

/// Joins the neighbours that a pass draws alike, once `simplified` has dropped from their states what it ignores.
std::vector<Batch> mergedBatches(std::span<const Batch> batches, const std::function<DrawState(DrawState)>& simplified);

/// Instances sorted by state, so that the CPU's work in a frame follows the number of states, not of objects.
class Batches {
public:
    Batches(const Instances& instances, const MeshBuffers& meshes, const Materials& materials);

    /// Those with solid parts come first.
    [[nodiscard]] std::span<const Batch> all() const { return batches_; }
    [[nodiscard]] std::span<const Batch> opaque() const { return all().first(opaqueCount_); }
    [[nodiscard]] uint32_t batchOf(uint32_t instance) const { return batchOfInstance_[instance]; }
    /// Those of skin and of hair.
    [[nodiscard]] std::span<const uint32_t> characterInstances() const { return characters_; }
    [[nodiscard]] size_t elementCount() const { return elementCount_; }
    [[nodiscard]] uint32_t chunkCount() const { return chunkCount_; }
    /// The instances of all chunks together.
    [[nodiscard]] uint32_t placeCount() const { return placeCount_; }

    [[nodiscard]] const gl::Buffer& chunks() const { return chunks_; }
    /// The instances, as the chunks divide them.
    [[nodiscard]] const gl::Buffer& candidates() const { return candidates_; }
    [[nodiscard]] const gl::Buffer& batchOfInstance() const { return batchOfInstanceBuffer_; }

private:
    void findBatches(const Instances& instances, const MeshBuffers& meshes, const Materials& materials);

    std::vector<Batch> batches_;
    size_t opaqueCount_ = 0;
    size_t elementCount_ = 0;
    std::vector<uint32_t> batchOfInstance_;
    uint32_t chunkCount_ = 0;
    uint32_t placeCount_ = 0;
    std::vector<uint32_t> characters_;
    gl::Buffer chunks_, candidates_, batchOfInstanceBuffer_;
};

}  // namespace woodward
