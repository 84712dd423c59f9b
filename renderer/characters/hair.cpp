#include "renderer/characters/hair.hpp"

#include <algorithm>

#include "renderer/gl/raster_state.hpp"

namespace woodward {
namespace {

std::span<const Batch> hairBatches(const FrameGeometry& geometry) {
    return std::ranges::equal_range(geometry.batches.all(), Coverage::Hair, {},
                                    [](const Batch& batch) { return batch.state.material.coverage; });
}

void drawUnlit(FrameGraph& graph, std::span<const Batch> batches, std::string_view fragment) {
    for (const auto& [state, firstChunk, chunkCount] : batches) {
        const ShaderVariant alphaOnly = state.material.variant.only(gpu::featureUvTransforms | gpu::featureVertexColors,
                                                                    1u << gpu::baseColorTexture);
        graph.use({.vertex = "geometry/mesh.vert", .fragment = fragment, .defines = alphaOnly.defines()});
        state.material.bindTextures();
        state.draw(firstChunk, chunkCount);
    }
}

void applyAdditive(GLenum depthTest) {
    gl::apply({.depthTest = depthTest});
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
}

void drawLit(FrameGraph& graph, std::span<const Batch> batches, const Lighting& lighting, bool backFaces) {
    applyAdditive(GL_GREATER);
    glCullFace(backFaces ? GL_FRONT : GL_BACK);
    for (auto [state, firstChunk, chunkCount] : batches) {
        if (!std::exchange(state.material.doubleSided, false) && backFaces) continue;
        graph.use({.vertex = "geometry/mesh.vert",
                   .fragment = "characters/hair_fringe.frag",
                   .defines = lighting.definesFor(state.material.variant)});
        state.material.bindTextures();
        state.draw(firstChunk, chunkCount);
    }
    glCullFace(GL_BACK);
}

}  // namespace

void addHairCore(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, TextureHandle depth,
                 TextureHandle visibility) {
    if (!regionOf(gpu::featureHair, geometry, frame.view)) return;
    FrameGraph& graph = frame.graph;
    const std::span batches = hairBatches(geometry);
    const glm::ivec2 size = (frame.view.size + gpu::hairDensityShrink - 1) / gpu::hairDensityShrink;
    const TextureHandle density = graph.createTexture("hair_density", {size, GL_R16F});
    graph.addPass({.name = "hair: density",
                   .description = "Sums how much the layers of hair hide, at a sixteenth of the pixels.",
                   .accesses = {draws, sample(gpu::depthSlot, depth), frame.parameters(size), copyTo(density),
                                colorTarget(0, density)}},
                  [&graph, batches, density, size] {
                      zeroRegion(graph[density], {{0, 0}, size});
                      applyAdditive(GL_NONE);
                      drawUnlit(graph, batches, "characters/hair_density.frag");
                  });
    graph.addPass({.name = "hair: depth",
                   .description = "Adds hair to the opaque surfaces, and the denser it is, the more of it.",
                   .accesses = {draws, sample(gpu::hairDensitySlot, density), depthTarget(depth),
                                optionalColorTarget(0, visibility)}},
                  [&graph, batches] {
                      gl::apply({.depthTest = GL_GEQUAL, .writeDepth = true});
                      drawUnlit(graph, batches, "characters/hair_depth.frag");
                  });
}

HairFringe::HairFringe(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws,
                       const Lighting& lighting, TextureHandle depth, TextureHandle color) {
    const std::optional<gpu::Region> region = regionOf(gpu::featureHair, geometry, frame.view);
    if (!region) return;
    batches_ = hairBatches(geometry);
    Accesses sums;
    for (const bool back : {true, false}) {
        const std::string side = back ? "back" : "front";
        const TextureHandle colorSum = frame.screenTexture("hair_" + side + "_color", GL_RGBA16F);
        const TextureHandle cover = frame.screenTexture("hair_" + side + "_cover", GL_RG32F);
        frame.graph.addPass(
            {.name = "hair: " + side + " faces",
             .description = "Lights and sums these faces of the hair that lies in front of its core.",
             .accesses = {draws, lighting.reads, depthTest(depth), copyTo(colorSum), copyTo(cover),
                          colorTarget(gpu::hairColorTargetSlot, colorSum),
                          colorTarget(gpu::hairCoverTargetSlot, cover)}},
            [&graph = frame.graph, batches = batches_, lighting, colorSum, cover, region = *region, back] {
                zeroRegion(graph[colorSum], region);
                zeroRegion(graph[cover], region);
                drawLit(graph, batches, lighting, back);
            });
        sums = {sums, sample(back ? gpu::backHairColorSlot : gpu::frontHairColorSlot, colorSum),
                sample(back ? gpu::backHairCoverSlot : gpu::frontHairCoverSlot, cover)};
    }
    frame.graph.addCompute({.name = "hair: blend",
                            .description = "Lays those sums over the picture, the farther first.",
                            .accesses = {frame.parameters(*region), sums, writeImage(gpu::resultSlot, color)}},
                           {.compute = "characters/hair_blend.comp"}, region->end - region->first);
    reads_ = {draws, sums};
}

void HairFringe::addMotion(const Frame& frame, TextureHandle depth, const Motion& motion) const {
    if (batches_.empty()) return;
    frame.graph.addPass(
        {.name = "hair: motion",
         .description = "Gives blended hair the depth and velocity of the pixels that it mostly covers.",
         .accesses = {reads_, depthTarget(depth), optionalColorTarget(0, motion.velocity)}},
        [&graph = frame.graph, batches = batches_] {
            gl::apply({.depthTest = GL_GREATER, .writeDepth = true});
            drawUnlit(graph, batches, "characters/hair_motion.frag");
        });
}

}  // namespace woodward
