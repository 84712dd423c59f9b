#pragma once

#include <vector>

#include "renderer/frame.hpp"
#include "scenes/box.hpp"
#include "scenes/scene.hpp"

namespace woodward {

/// The vertices and indices of every primitive, in buffers that all draws share.
/// Primitives are numbered through all meshes in order.
class MeshBuffers {
public:
    /// `spareVertices` are left after the meshes' own, for skins and morphs to fill.
    MeshBuffers(const Scene& scene, size_t spareVertices);

    struct Entry {
        const Primitive* source;
        gpu::Primitive record;
        uint32_t firstVertex;
        Box bounds;  ///< At rest.
        /// Around each stretch of `stretchLength` triangles of a large, rigid primitive. Others have none.
        std::vector<Box> stretches;
        uint32_t stretchLength = 0;
    };

    [[nodiscard]] std::span<const Entry> primitives() const { return entries_; }
    [[nodiscard]] uint32_t firstPrimitiveOf(uint32_t mesh) const { return firstPrimitives_[mesh]; }
    [[nodiscard]] uint32_t firstSpareVertex() const { return firstSpareVertex_; }

    struct Handles {
        BufferHandle vertices;
        BufferHandle tangents;
        Accesses reads;  ///< What geometry/scene.glsl and indexed draws need, but for the instances.
    };
    Handles import(FrameGraph& graph) const;

private:
    std::vector<Entry> entries_;
    std::vector<uint32_t> firstPrimitives_;
    uint32_t firstSpareVertex_ = 0;
    gl::Buffer records_, vertices_, tangents_, uvs_, colors_, indices_;
};

}  // namespace woodward
