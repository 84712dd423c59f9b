#include "renderer/shadows/casters.hpp"

#include <algorithm>

#include "renderer/geometry/cull.hpp"
#include "renderer/gl/raster_state.hpp"
#include "renderer/raster/compute_raster.hpp"

namespace woodward {
namespace {

/// Only holes, clear parts and glowing parts make a material matter to a shadow.
DrawState casterStateOf(DrawState state) {
    MaterialState& material = state.material;
    const uint32_t holes = material.coverage == Coverage::Opaque ? 0 : 1u << gpu::baseColorTexture;
    const uint32_t clearParts = (material.variant.features & gpu::featureTransmission) == 0
                                    ? 0
                                    : 1u << gpu::transmissionTexture | 1u << gpu::metallicRoughnessTexture;
    material.variant =
        material.variant.only(gpu::featureUvTransforms | gpu::featureVertexColors | gpu::featureTransmission,
                              holes | clearParts | 1u << gpu::emissiveTexture);
    if (holes == 0 && material.variant.textures == 0) material = {};
    material.doubleSided = true;
    state.mirrored = false;
    return state;
}

std::vector<RasterRun> runsOf(const Batches& batches) {
    std::vector<RasterRun> runs;
    for (const Batch& batch : mergedBatches(batches.all(), casterStateOf)) {
        const MaterialState& material = batch.state.material;
        if (batch.state.topology != Topology::Triangles) continue;
        runs.push_back(
            {batch,
             material.variant.defines() + gl::define("ALPHA_MASK", int(material.coverage == Coverage::Masked)) +
                 gl::define("ALPHA_DITHER", int(material.coverage > Coverage::Masked)) +
                 gl::define("HOLES", int(material.coverage != Coverage::Opaque || material.variant.textures != 0))});
    }
    return runs;
}

void clearMaps(FrameGraph& graph, TextureHandle atlas, std::span<const MapUpdate> updates) {
    glClearDepth(0);
    glEnable(GL_SCISSOR_TEST);
    for (const auto& [map, tile] : updates) {
        if (graph.device().info().software) {  // llvmpipe would rasterise a scissored clear.
            glClearTexSubImage(graph[atlas].name(), 0, tile.corner.x, tile.corner.y, 0, tile.side, tile.side, 1,
                               GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
            continue;
        }
        glScissor(tile.corner.x, tile.corner.y, tile.side, tile.side);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

void drawInHardware(FrameGraph& graph, const Batches& batches, TextureHandle atlas,
                    std::span<const MapUpdate> updates) {
    gl::apply({.depthTest = GL_GREATER, .writeDepth = true});
    clearMaps(graph, atlas, updates);
    for (const auto& [batch, defines] : runsOf(batches)) {
        graph.use({.vertex = "geometry/mesh.vert",
                   .fragment = "shadows/caster.frag",
                   .defines = defines + gl::define("SHADOW_MAP", 1)});
        batch.state.material.bindTextures();
        for (size_t view = 0; const auto& [map, tile] : updates) {
            glViewport(tile.corner.x, tile.corner.y, tile.side, tile.side);
            glUniform1ui(gpu::shadowMapLocation, map);
            batch.state.draw(view++ * batches.chunkCount() + batch.firstChunk, batch.chunkCount);
        }
    }
}

}  // namespace

void drawCasters(const Frame& frame, const FrameGeometry& geometry, const std::string& name,
                 std::span<const MapUpdate> updates, BufferHandle maps, TextureHandle atlas,
                 std::optional<Access> wantedTiles) {
    constexpr size_t mostDrawnInstances = size_t(4) << 20;
    const size_t instances = std::max<size_t>(geometry.batches.placeCount(), 1);
    const size_t step = std::clamp<size_t>(
        std::min(mostDrawnInstances / instances, mostRasterTriangles / (geometry.batches.elementCount() + 1)), 1,
        gpu::mostMapsInPass);
    for (size_t first = 0; first < updates.size(); first += step) {
        const std::span part = updates.subspan(first, std::min(step, updates.size() - first));
        gpu::DrawnMaps drawn{};
        for (size_t i = 0; i < part.size(); ++i) drawn.indices[i / 4][int(i % 4)] = part[i].map;
        const Access records = readStorage(gpu::shadowMapsSlot, maps);
        const Accesses draws = cullViews(frame, geometry,
                                         {.name = name + " cull",
                                          .description = "Finds what casts into each shadow map.",
                                          .accesses = {frame.parameters(drawn), records}},
                                         {.compute = "shadows/cull.comp"}, part.size());
        if (geometry.computeShadows) {
            rasteriseInCompute(frame, geometry.batches,
                               {name,
                                {draws, records, frame.parameters(drawn), wantedTiles ? *wantedTiles : Accesses()},
                                gl::define("SHADOW_MAP", 1) + gl::define("SPARSE", int(wantedTiles.has_value())),
                                part.size(),
                                runsOf(geometry.batches),
                                atlas});
            continue;
        }
        frame.graph.addPass(
            {.name = name,
             .description = "Draws the depth that lights see.",
             .accesses = {draws, records, depthTarget(atlas)}},
            [&graph = frame.graph, &batches = geometry.batches, atlas, list = std::vector(part.begin(), part.end())] {
                drawInHardware(graph, batches, atlas, list);
            });
    }
}

}  // namespace woodward
