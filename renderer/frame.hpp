#pragma once

#include "renderer/gpu.hpp"
#include "renderer/graph/frame_graph.hpp"

namespace woodward {

/// What every effect is given: the graph to add its passes to, and the camera.
struct Frame {
    Frame(FrameGraph& frameGraph, const gpu::View& frameView, TextureHandle noise = {})
        : graph(frameGraph),
          view(frameView),
          viewBlock(graph.constants(gpu::viewSlot, view)),
          blueNoise(sample(gpu::blueNoiseSlot, noise)) {}

    /// The same frame through another camera.
    [[nodiscard]] Frame withView(const gpu::View& other) const { return {graph, other, {blueNoise.resource}}; }

    [[nodiscard]] TextureHandle screenTexture(const std::string& name, GLenum format) const {
        return graph.createTexture(name, {view.size, format});
    }

    template <class Block>
    [[nodiscard]] Access parameters(const Block& block) const {
        return graph.constants(gpu::parametersSlot, block);
    }

    /// A compute pass with a thread for each pixel, and the view bound.
    void addScreenPass(Pass pass, gl::ProgramSource program) const {
        pass.accesses = {pass.accesses, viewBlock};
        graph.addCompute(std::move(pass), std::move(program), view.size);
    }

    /// Zeroes a texture of the screen's size.
    void addClear(std::string name, TextureHandle texture) const {
        addScreenPass({.name = std::move(name),
                       .description = "Zeroes a texture that later passes only partly fill.",
                       .accesses = writeImage(gpu::resultSlot, texture)},
                      {.compute = "common/clear.comp",
                       .defines = gl::define("INTEGERS", int(gl::formatInfo(graph.shape(texture).format).integer()))});
    }

    FrameGraph& graph;
    gpu::View view;
    Access viewBlock;
    Access blueNoise;  ///< What common/blue_noise.glsl declares.
};

}  // namespace woodward
