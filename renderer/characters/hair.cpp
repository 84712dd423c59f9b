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
    for (const auto& [state, firstChunk, chunkCount, elements] : batches) {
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
    for (auto [state, firstChunk, chunkCount, elements] : batches) {
        if (!std::exchange(state.material.doubleSided, false) && backFaces) continue;
        graph.use({.vertex = "geometry/mesh.vert",
                   .fragment = "characters/hair_fringe.frag",
                   .defines = lighting.definesFor(state.material.variant)});
        state.material.bindTextures();
        state.draw(firstChunk, chunkCount);
    }
    glCullFace(GL_BACK);
}

/// What the back faces, or the front faces, add up.
struct FaceSums {
    std::string side;
    TextureHandle color, cover;

    FaceSums(const Frame& frame, std::string name)
        : side(std::move(name)),
          color(frame.screenTexture("hair_" + side + "_color", GL_RGBA16F)),
          cover(frame.screenTexture("hair_" + side + "_cover", GL_RG32F)) {}
};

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
                   .accesses = {draws, sample(gpu::depthSlot, depth), frame.parameters(size), colorTarget(0, density)}},
                  [&graph, batches] {
                      constexpr std::array<float, 4> clear{};
                      glClearBufferfv(GL_COLOR, 0, clear.data());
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
                       const Lighting& lighting, TextureHandle depth, TextureHandle color,
                       const HairSettings& settings) {
    const std::optional<gpu::Region> region = regionOf(gpu::featureHair, geometry, frame.view);
    if (!region) return;
    batches_ = hairBatches(geometry);
    const FaceSums back(frame, "back");
    const FaceSums front(frame, "front");
    addClear(frame, "hair: clear", *region, {back.color, back.cover, front.color, front.cover});
    for (const FaceSums& faces : {back, front}) {
        frame.graph.addPass(
            {.name = "hair: " + faces.side + " faces",
             .description = "Lights and sums these faces of the hair that lies in front of its core.",
             .accesses = {draws, lighting.reads, depthTest(depth), colorTarget(gpu::hairColorTargetSlot, faces.color),
                          colorTarget(gpu::hairCoverTargetSlot, faces.cover)}},
            [&graph = frame.graph, batches = batches_,
             lighting = lighting.with({}, gl::define("ONE_SHADOW_TAP", int(settings.solidCore))),
             isBack = faces.side == back.side] { drawLit(graph, batches, lighting, isBack); });
    }
    const Accesses sums{sample(gpu::backHairColorSlot, back.color), sample(gpu::backHairCoverSlot, back.cover),
                        sample(gpu::frontHairColorSlot, front.color), sample(gpu::frontHairCoverSlot, front.cover)};
    frame.graph.addCompute({.name = "hair: blend",
                            .description = "Lays those sums over the picture, the farther first.",
                            .accesses = {frame.parameters(*region), sums, writeImage(gpu::resultSlot, color)}},
                           {.compute = "characters/hair_blend.comp"}, region->end - region->first);
    reads_ = {draws, sums, sample(gpu::pictureWithHairSlot, color)};
}

void HairFringe::addMotion(const Frame& frame, TextureHandle depth, const Motion& motion) const {
    if (batches_.empty()) return;
    frame.graph.addPass(
        {.name = "hair: motion",
         .description = "Gives blended hair the depth and velocity of the pixels of which it covers much.",
         .accesses = {reads_, depthTarget(depth), optionalColorTarget(0, motion.velocity)}},
        [&graph = frame.graph, batches = batches_] {
            gl::apply({.depthTest = GL_GREATER, .writeDepth = true});
            drawUnlit(graph, batches, "characters/hair_motion.frag");
        });
}

}  // namespace woodward
