#include "renderer/shading/batch_tiles.hpp"

namespace woodward {

BatchTiles::BatchTiles(const Frame& frame, const FrameGeometry& geometry, const Prepass& prepass, bool checkerboard)
    : graph_(frame.graph),
      batches_(geometry.batches.opaque()),
      defines_(gl::define("CHECKERBOARD", int(checkerboard))) {
    const glm::ivec2 threads(checkerboard ? (frame.view.size.x + 1) / 2 : frame.view.size.x, frame.view.size.y);
    const glm::uvec2 tiles = (glm::uvec2(threads) + gpu::tileSide - 1u) / gpu::tileSide;
    const size_t mostBatchesInTile = std::min<size_t>(batches_.size(), size_t(gpu::tileSide) * gpu::tileSide);
    const BufferHandle list =
        graph_.createBuffer(size_t(tiles.x) * tiles.y * mostBatchesInTile * sizeof(uint32_t), GL_R32UI);
    const BufferHandle headers = graph_.createBuffer((batches_.size() + 1) * sizeof(gpu::BatchTiles));
    const Accesses pixels{frame.viewBlock, prepass.reads,
                          readStorage(gpu::batchOfInstanceSlot, graph_.import(geometry.batches.batchOfInstance()))};
    const Access writeHeaders = writeStorage(gpu::batchTilesSlot, headers);

    graph_.addPass(
        {.name = "tiles: clear", .description = "Empties each batch's list of tiles.", .accesses = copyTo(headers)},
        [&graph = graph_, headers] { graph[headers].fillWithZeros(); });
    // With few batches, the list has room for all tiles in each, and can be filled at once.
    const bool roomForAll = mostBatchesInTile == batches_.size();
    const auto fill = [&] {
        graph_.addCompute({.name = "tiles: fill",
                           .description = "Lists the tiles that each batch touches.",
                           .accesses = {pixels, writeHeaders, writeImage(gpu::tileListImageSlot, list)}},
                          {.compute = "shading/list_tiles.comp",
                           .defines = defines_ + gl::define("FILL", 1) + gl::define("ROOM_FOR_ALL", int(roomForAll))},
                          threads);
    };
    if (roomForAll) {
        fill();
    } else {
        graph_.addCompute({.name = "tiles: count",
                           .description = "Counts the tiles that each batch touches.",
                           .accesses = {pixels, writeHeaders}},
                          {.compute = "shading/list_tiles.comp", .defines = defines_}, threads);
    }
    const glm::uvec2 batchesAndRoom(batches_.size(), roomForAll ? tiles.x * tiles.y : 0);
    graph_.addCompute({.name = "tiles: offsets",
                       .description = "Finds each batch's place in the list, and the size of its dispatch.",
                       .accesses = {frame.parameters(batchesAndRoom), writeHeaders}},
                      {.compute = "shading/tile_offsets.comp"}, batches_.size());
    if (!roomForAll) fill();
    reads_ = {pixels, readStorage(gpu::batchTilesSlot, headers), commands(headers), sample(gpu::tileListSlot, list)};
}

void BatchTiles::addPass(Pass pass, std::string_view shader, Specialise specialise) const {
    pass.accesses = {pass.accesses, reads_};
    const auto programFor = [defines = defines_, shader, specialise = std::move(specialise)](const Batch& batch) {
        return gl::ProgramSource{.compute = shader, .defines = defines + specialise(batch.state.material.variant)};
    };
    pass.prepare = [batches = batches_, programFor](gl::ProgramLibrary& library) {
        for (const Batch& batch : batches) library.prepare(programFor(batch));
    };
    graph_.addPass(std::move(pass), [&graph = graph_, batches = batches_, programFor] {
        for (uint32_t i = 0; i < batches.size(); ++i) {
            const MaterialState& material = batches[i].state.material;
            if (i == 0 || material.variant != batches[i - 1].state.material.variant) graph.use(programFor(batches[i]));
            material.bindTextures();
            glUniform1ui(gpu::batchLocation, i);
            glDispatchComputeIndirect(GLintptr(i * sizeof(gpu::BatchTiles)));
        }
    });
}

}  // namespace woodward
