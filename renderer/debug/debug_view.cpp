#include "renderer/debug/debug_view.hpp"

#include "renderer/debug/gpu.hpp"
#include "renderer/gl/raster_state.hpp"

namespace woodward {
namespace {

static_assert(uint32_t(DebugView::Clusters) == gpu::showClusters && uint32_t(DebugView::Exits) == gpu::showExits &&
              uint32_t(DebugView::BaseColor) == gpu::showBaseColor &&
              uint32_t(DebugView::Transmission) == gpu::showTransmission);

/// Nothing averages these views over frames, so jitter would only make them shake.
Access steadyViewBlock(const Frame& frame) {
    gpu::View view = frame.view;
    view.clipFromWorld = view.steadyClipFromWorld;
    return frame.graph.constants(gpu::viewSlot, view);
}

void drawLightLoop(const CameraPasses& camera, DebugView shown) {
    camera.frame.addScreenPass(
        {.name = "debug view",
         .description = "Shows how the light loop sees each pixel.",
         .accesses = {camera.prepass.reads, camera.lighting.reads, camera.frame.parameters(uint32_t(shown)),
                      writeImage(gpu::resultSlot, camera.display)}},
        {.compute = "debug/light_loop.comp", .defines = camera.lighting.defines});
}

void drawMaterialInput(const CameraPasses& camera, DebugView shown) {
    const Frame& frame = camera.frame;
    const auto programFor = [defines = camera.lighting.defines](const MaterialState& material) {
        return gl::ProgramSource{.vertex = "geometry/mesh.vert",
                                 .fragment = "debug/material_input.frag",
                                 .defines = defines + material.variant.defines() +
                                            gl::define("MASKED", int(material.coverage == Coverage::Masked)) +
                                            gl::define("BLENDED", int(material.coverage > Coverage::Masked))};
    };
    const std::span<const Batch> batches = camera.geometry.batches.all();
    frame.graph.addPass(
        {.name = "debug view",
         .description = "Draws every surface again, with one input of its material for a colour.",
         .accesses = {camera.draws, camera.lighting.reads, steadyViewBlock(frame), frame.parameters(uint32_t(shown)),
                      colorTarget(0, camera.display), depthTarget(frame.screenTexture("", GL_DEPTH_COMPONENT32F))},
         .prepare =
             [batches, programFor](gl::ProgramLibrary& library) {
                 for (const Batch& batch : batches) library.prepare(programFor(batch.state.material));
             }},
        [&graph = frame.graph, batches, programFor] {
            gl::apply({.depthTest = GL_GEQUAL, .writeDepth = true});
            glClearColor(0.1f, 0.13f, 0.2f, 1);  // Not black, which is a value.
            glClearDepth(0);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            for (const Batch& batch : batches) {
                graph.use(programFor(batch.state.material));
                batch.state.material.bindTextures();
                batch.state.draw(batch.firstChunk, batch.chunkCount);
            }
        });
}

void drawOverdraw(const CameraPasses& camera) {
    const Frame& frame = camera.frame;
    const TextureHandle counts = frame.screenTexture("overdraw", GL_R16F);
    frame.graph.addPass({.name = "overdraw",
                         .description = "Counts the fragments of each pixel, with no depth test.",
                         .accesses = {camera.draws, steadyViewBlock(frame), colorTarget(0, counts)}},
                        [&graph = frame.graph, batches = camera.geometry.batches.all()] {
                            gl::apply({.blendPremultiplied = true});
                            glClearColor(0, 0, 0, 0);
                            glClear(GL_COLOR_BUFFER_BIT);
                            graph.use({.vertex = "geometry/mesh.vert", .fragment = "debug/count_fragments.frag"});
                            for (const Batch& batch : batches) batch.state.draw(batch.firstChunk, batch.chunkCount);
                        });
    frame.addScreenPass({.name = "debug view",
                         .description = "Shows the count of fragments as heat.",
                         .accesses = {sample(gpu::shownSlot, counts), writeImage(gpu::resultSlot, camera.display)}},
                        {.compute = "debug/overdraw.comp"});
}

}  // namespace

void drawDebugView(const CameraPasses& camera, DebugView shown) {
    if (shown >= DebugView::Clusters && shown <= DebugView::Exits) drawLightLoop(camera, shown);
    if (shown >= DebugView::BaseColor && shown <= DebugView::Transmission) drawMaterialInput(camera, shown);
    if (shown == DebugView::Overdraw) drawOverdraw(camera);
}

}  // namespace woodward
