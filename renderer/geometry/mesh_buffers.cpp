#include "renderer/geometry/mesh_buffers.hpp"

#include <tbb/parallel_for.h>
#include <glm/gtc/packing.hpp>

#include "scenes/animation/bounds.hpp"

namespace woodward {
namespace {

/// By the solid angle of its triangles (Van Oosterom and Strackee 1983). Only bulbs matter, and they are simple.
bool closesAround(const Primitive& primitive, const glm::vec3& point) {
    constexpr size_t mostIndices = 30'000;
    if (primitive.topology != Topology::Triangles || primitive.indices.size() > mostIndices) return false;
    float angle = 0;
    for (size_t i = 0; i < primitive.indices.size(); i += 3) {
        const auto towards = [&](size_t corner) {
            return glm::normalize(primitive.positions[primitive.indices[i + corner]] - point);
        };
        const glm::mat3 to(towards(0), towards(1), towards(2));
        angle += 2 * std::atan2(glm::determinant(to),
                                1 + glm::dot(to[0], to[1]) + glm::dot(to[1], to[2]) + glm::dot(to[2], to[0]));
    }
    return std::abs(angle) > 0.9f * 4 * glm::pi<float>();
}

/// Exporters keep neighbouring triangles together, so the file's own order will do, and every picture stays as it is.
void findStretches(MeshBuffers::Entry& entry) {
    constexpr size_t shortest = 1024;
    constexpr size_t mostStretches = 256;
    const Primitive& source = *entry.source;
    const size_t triangles = source.indices.size() / 3;
    const size_t count = std::min(triangles / shortest, mostStretches);
    if (source.topology != Topology::Triangles || !source.jointWeights.empty() || !source.morphTargets.empty() ||
        count < 2)
        return;
    const size_t length = (triangles + count - 1) / count;
    entry.stretchLength = uint32_t(length);
    entry.stretches.resize(count);
    tbb::parallel_for(size_t(0), count, [&](size_t i) {
        glm::vec3 low = source.positions[source.indices[3 * i * length]];
        glm::vec3 high = low;
        for (size_t corner = 3 * i * length; corner < 3 * std::min((i + 1) * length, triangles); ++corner) {
            low = glm::min(low, source.positions[source.indices[corner]]);
            high = glm::max(high, source.positions[source.indices[corner]]);
        }
        entry.stretches[i] = {low, high};
    });
}

struct PackedVertex {
    glm::vec3 position;
    uint32_t normal;
};

/// The counterparts of geometry/packing.glsl.
uint32_t packDirection(glm::vec3 v) {
    v /= std::max(std::abs(v.x) + std::abs(v.y) + std::abs(v.z), 1e-30f);
    const glm::vec2 sign(v.x >= 0 ? 1 : -1, v.y >= 0 ? 1 : -1);
    return glm::packSnorm2x16(v.z >= 0 ? glm::vec2(v) : (1.0f - glm::abs(glm::vec2(v.y, v.x))) * sign);
}

uint32_t packTangent(const glm::vec4& tangent) {
    return (packDirection(tangent) & ~1u) | uint32_t(tangent.w < 0);
}

struct Streams {
    std::vector<PackedVertex> vertices;
    std::vector<uint32_t> tangents;
    std::vector<glm::vec2> uvs;
    std::vector<uint64_t> colors;
    std::vector<uint32_t> indices;

    void pack(MeshBuffers::Entry& entry) {
        const Primitive& source = *entry.source;
        gpu::Primitive& record = entry.record;
        entry.bounds = restBounds(source);
        findStretches(entry);
        record.closed = uint32_t(closesAround(source, entry.bounds.centre()));
        std::ranges::copy(source.indices, indices.begin() + record.firstIndex);
        tbb::parallel_for(0u, record.vertexCount, [&](uint32_t i) {
            vertices[entry.firstVertex + i] = {source.positions[i],
                                               source.normals.empty() ? 0 : packDirection(source.normals[i])};
            if (!source.tangents.empty()) tangents[entry.firstVertex + i] = packTangent(source.tangents[i]);
            if (!source.colors.empty()) colors[record.firstColor + i] = glm::packUnorm4x16(source.colors[i]);
            for (uint32_t set = 0; set < record.uvSetCount; ++set) {
                uvs[record.firstUv + set * record.vertexCount + i] = source.uvSets[set][i];
            }
        });
    }
};

}  // namespace

MeshBuffers::MeshBuffers(const Scene& scene, size_t spareVertices) {
    uint32_t indexCount = 0;
    uint32_t uvCount = 0;
    uint32_t colorCount = 0;
    for (const Mesh& mesh : scene.meshes) {
        firstPrimitives_.push_back(uint32_t(entries_.size()));
        for (const Primitive& primitive : mesh.primitives) {
            const gpu::Primitive record{.firstIndex = indexCount,
                                        .indexCount = uint32_t(primitive.indices.size()),
                                        .vertexCount = uint32_t(primitive.positions.size()),
                                        .firstUv = uvCount,
                                        .uvSetCount = uint32_t(primitive.uvSets.size()),
                                        .firstColor = colorCount,
                                        .corners = uint32_t(primitive.topology),
                                        .material = primitive.material};
            entries_.push_back({&primitive, record, firstSpareVertex_});
            firstSpareVertex_ += record.vertexCount;
            indexCount += record.indexCount;
            uvCount += record.uvSetCount * record.vertexCount;
            colorCount += uint32_t(primitive.colors.size());
        }
    }

    Streams streams;
    streams.vertices.resize(firstSpareVertex_);
    streams.tangents.resize(firstSpareVertex_);
    streams.uvs.resize(uvCount);
    streams.colors.resize(colorCount);
    streams.indices.resize(indexCount);
    std::vector<gpu::Primitive> records(entries_.size());
    tbb::parallel_for(size_t(0), entries_.size(), [&](size_t i) {
        streams.pack(entries_[i]);
        records[i] = entries_[i].record;
    });

    vertices_ = gl::Buffer((firstSpareVertex_ + spareVertices) * sizeof(PackedVertex), GL_RGBA32UI);
    vertices_.fill(streams.vertices);
    tangents_ = gl::Buffer((firstSpareVertex_ + spareVertices) * sizeof(uint32_t), GL_R32UI);
    tangents_.fill(streams.tangents);
    uvs_ = gl::Buffer::of(streams.uvs, GL_RG32F);
    colors_ = gl::Buffer::of(streams.colors, GL_RGBA16);
    indices_ = gl::Buffer::of(streams.indices, GL_R32UI);
    records_ = gl::Buffer::of(records);
}

MeshBuffers::Handles MeshBuffers::import(FrameGraph& graph) const {
    const BufferHandle vertices = graph.import(vertices_);
    const BufferHandle tangents = graph.import(tangents_);
    const BufferHandle indexBuffer = graph.import(indices_);
    return {
        vertices,
        tangents,
        {readStorage(gpu::primitivesSlot, graph.import(records_)), sample(gpu::verticesSlot, vertices),
         sample(gpu::tangentsSlot, tangents), sample(gpu::uvsSlot, graph.import(uvs_)),
         sample(gpu::colorsSlot, graph.import(colors_)), sample(gpu::indicesSlot, indexBuffer), indices(indexBuffer)}};
}

}  // namespace woodward
