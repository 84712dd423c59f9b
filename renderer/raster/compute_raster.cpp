#include "renderer/raster/compute_raster.hpp"

#include "renderer/gl/raster_state.hpp"

namespace woodward {
namespace {

constexpr size_t queuedTiles = size_t(2) << 20;

uint32_t sidesOf(const DrawState& state) {
    if (state.material.doubleSided) return gpu::rasterFront | gpu::rasterBack;
    return state.mirrored ? gpu::rasterBack : gpu::rasterFront;
}

std::array<gl::ProgramSource, 2> programsOf(const RasterPass& pass, const RasterRun& run) {
    const std::string defines = pass.defines + run.defines;
    return {{{.compute = "raster/triangles.comp", .defines = defines},
             {.compute = "raster/tiles.comp", .defines = defines}}};
}

/// Workgroups stride through their work, so the CPU need not know how much of it survived culling.
void drawRuns(FrameGraph& graph, const RasterPass& pass, bool numbers) {
    const size_t mostGroups = graph.device().info().software ? 256 : std::min<size_t>(65536 / pass.views, 16384);
    for (size_t queue = numbers ? pass.runs.size() * pass.views : 0; const RasterRun& run : pass.runs) {
        const Batch& batch = run.batch;
        batch.state.material.bindTextures();
        for (size_t groups = std::min(batch.elementCount / 64 + 1, mostGroups);
             const gl::ProgramSource& program : programsOf(pass, run)) {
            graph.use(program);
            glUniform3ui(gpu::rasterRunLocation, batch.firstChunk, batch.firstChunk + batch.chunkCount, queue);
            glUniform1ui(gpu::rasterModeLocation, sidesOf(batch.state) | (numbers ? gpu::rasterNumbers : 0));
            glDispatchCompute(std::exchange(groups, mostGroups), pass.views, 1);
            glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // All runs use one buffer of tiles.
        }
        queue += pass.views;
    }
}

}  // namespace

void rasteriseInCompute(const Frame& frame, const Batches& batches, const RasterPass& pass) {
    FrameGraph& graph = frame.graph;
    const BufferHandle starts = graph.createBuffer((batches.chunkCount() * pass.views + 1) * sizeof(uint32_t));
    const Access lengths =
        writeStorage(gpu::queueLengthsSlot, graph.createBuffer(2 * pass.runs.size() * pass.views * sizeof(uint32_t)));
    graph.addCompute({.name = pass.name + " number",
                      .description = "Numbers the triangles that survived culling.",
                      .accesses = {pass.reads, writeStorage(gpu::triangleStartsSlot, starts), lengths}},
                     {.compute = "raster/number.comp"}, glm::ivec2(1));

    const Accesses numbered{pass.reads, readStorage(gpu::triangleStartsSlot, starts)};
    Accesses targets = writeBits(gpu::rasterDepthImageSlot, pass.depth);
    TextureHandle numbers;
    if (pass.visibility) {
        numbers = frame.screenTexture("triangle_numbers", GL_R32UI);
        targets = {targets, writeImage(gpu::triangleImageSlot, numbers)};
    }
    graph.addCompute(
        {.name = pass.name + " clear", .description = "Empties the targets.", .accesses = {pass.reads, targets}},
        {.compute = "raster/clear.comp", .defines = pass.defines}, glm::ivec3(256, 256, pass.views));
    const Accesses work{numbered, lengths,
                        writeStorage(gpu::tileQueueSlot, graph.createBuffer(queuedTiles * sizeof(gpu::QueuedTile)))};
    graph.addPass({.name = pass.name,
                   .description = "Rasterises depth in compute shaders.",
                   .accesses = {work, targets},
                   .prepare =
                       [pass](gl::ProgramLibrary& library) {
                           for (const RasterRun& run : pass.runs) {
                               for (const gl::ProgramSource& program : programsOf(pass, run)) library.prepare(program);
                           }
                       }},
                  [&graph, pass] { drawRuns(graph, pass, false); });
    if (!pass.visibility) return;

    graph.addPass({.name = pass.name + " triangles",
                   .description = "Rasterises again, to find the triangle that made each pixel's depth.",
                   .accesses = {work, targets}},
                  [&graph, pass] { drawRuns(graph, pass, true); });
    frame.addScreenPass(
        {.name = pass.name + " resolve",
         .description = "Finds each triangle's instance.",
         .accesses = {numbered, sample(gpu::rasterDepthSlot, pass.depth), sample(gpu::triangleNumbersSlot, numbers),
                      writeImage(gpu::resultSlot, *pass.visibility)}},
        {.compute = "raster/resolve.comp"});
}

TextureHandle attachableDepth(const Frame& frame, TextureHandle depth) {
    const TextureHandle copy = frame.screenTexture("reversed_depth", GL_DEPTH_COMPONENT32F);
    frame.graph.addPass({.name = "depth copy",
                         .description = "Copies depth into a depth buffer, for hardware to test against.",
                         .accesses = {sample(gpu::rasterDepthSlot, depth), depthTarget(copy)}},
                        [&graph = frame.graph] {
                            gl::apply({.depthTest = GL_ALWAYS, .writeDepth = true});
                            graph.use({.vertex = "common/screen.vert", .fragment = "raster/copy_depth.frag"});
                            glDrawArrays(GL_TRIANGLES, 0, 3);
                        });
    return copy;
}

}  // namespace woodward
