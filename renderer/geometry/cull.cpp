#include "renderer/geometry/cull.hpp"

namespace woodward {

Accesses cullViews(const Frame& frame, const FrameGeometry& geometry, Pass pass, gl::ProgramSource shader,
                   size_t views) {
    FrameGraph& graph = frame.graph;
    const Batches& batches = geometry.batches;
    const gpu::CullCounts counts{batches.chunkCount(), batches.placeCount(), uint32_t(views)};
    const BufferHandle drawn = graph.createBuffer(views * counts.places * sizeof(gpu::DrawnInstance));
    const BufferHandle drawCommands = graph.createBuffer(views * counts.chunks * sizeof(gpu::DrawCommand));
    const Accesses scene{frame.viewBlock, graph.constants(gpu::cullCountsSlot, counts), geometry.reads,
                         readStorage(gpu::instanceBoxesSlot, graph.import(geometry.instances.boxBuffer()))};
    pass.accesses = {pass.accesses,
                     scene,
                     readStorage(gpu::chunksSlot, graph.import(batches.chunks())),
                     readStorage(gpu::candidatesSlot, graph.import(batches.candidates())),
                     writeStorage(gpu::drawnInstancesSlot, drawn),
                     writeStorage(gpu::drawCommandsSlot, drawCommands)};
    graph.addCompute(std::move(pass), std::move(shader), views * counts.chunks * gpu::chunkSize);
    return {scene, readStorage(gpu::drawnInstancesSlot, drawn), commands(drawCommands),
            readStorage(gpu::drawCommandsSlot, drawCommands)};
}

Accesses cull(const Frame& frame, const FrameGeometry& geometry, const gpu::ZoneSight& sight, Movers movers) {
    return cullViews(
        frame, geometry,
        {.name = "cull",
         .description = "Tests instances, and stretches of large ones, against the view, and writes the draw commands.",
         .accesses = {frame.graph.constants(gpu::zoneSightSlot, sight),
                      frame.parameters(gpu::instanceHidden | (movers == Movers::Drop ? gpu::instanceMoves : 0))}},
        {.compute = "geometry/cull.comp"}, 1);
}

}  // namespace woodward
