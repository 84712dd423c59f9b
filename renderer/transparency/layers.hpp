#pragma once

#include "renderer/geometry/scene_geometry.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

namespace gpu {
#include "shaders/shared/transparency.h"
}

/// The batches that have parts which are not solid.
std::span<const Batch> blendedBatches(const Batches& batches);

/// The nearest few blended surfaces in each pixel of a view. See shared/transparency.h.
class Layers {
public:
    /// Adds the passes that find and sort them.
    Layers(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, TextureHandle depth, int wanted);

    /// Turns the layers into light, after which nothing tells which surfaces they were. `outputs` are further images.
    /// Returns what a pass needs to read the surfaces that found no room.
    [[nodiscard]] Accesses shade(const Lighting& lighting, const Accesses& outputs) const;

    /// Returns what transparency/veil.glsl declares. No pass can use the layers after it.
    [[nodiscard]] Access veil() const;

    /// A compute pass over the tiles that have layers. Its shader includes transparency/tile_lists.glsl.
    void addPass(Pass pass, gl::ProgramSource program) const;
    /// The same with the layers as textures, so that the graph can drop the pass if its own results are not needed.
    void addReadingPass(Pass pass, gl::ProgramSource program) const;

private:
    void gather(Pass pass, const Accesses& draws, const std::string& step) const;
    void findTiles() const;
    void redoCrowdedPixels(const FrameGeometry& geometry);
    [[nodiscard]] Accesses images() const;
    [[nodiscard]] Accesses listedTiles() const;

    const Frame& frame_;
    std::span<const Batch> batches_;
    Accesses scene_;
    TextureHandle depth_;
    gpu::LayerParameters parameters_;
    TextureHandle heads_, keys_, values_, tailLight_, tailDepth_;
    BufferHandle tileLists_, tiles_, crowdedInstances_;
    Accesses crowdedDraws_;
};

}  // namespace woodward
