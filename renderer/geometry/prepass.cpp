#include "renderer/geometry/prepass.hpp"

#include "renderer/characters/hair.hpp"
#include "renderer/gl/raster_state.hpp"
#include "renderer/raster/compute_raster.hpp"

namespace woodward {
namespace {

/// Only a mask makes a material matter to depth.
DrawState depthStateOf(DrawState state) {
    MaterialState& material = state.material;
    if (material.coverage != Coverage::Opaque) {
        material.variant =
            material.variant.only(gpu::featureUvTransforms | gpu::featureVertexColors, 1u << gpu::baseColorTexture);
    } else {
        material = {.doubleSided = material.doubleSided};
    }
    return state;
}

std::vector<RasterRun> runsOf(const Frame& frame, const Batches& batches) {
    const bool clipped = frame.view.clipPlane != glm::vec4(0);
    std::vector<RasterRun> runs;
    for (const Batch& batch : mergedBatches(batches.opaque(), depthStateOf)) {
        const MaterialState& material = batch.state.material;
        if (material.coverage == Coverage::Hair) continue;
        runs.push_back({batch, material.variant.defines() + material.maskDefine() +
                                   gl::define("CLIPPED", int(clipped)) +
                                   gl::define("HOLES", int(clipped || material.coverage != Coverage::Opaque))});
    }
    return runs;
}

TextureHandle drawInHardware(const Frame& frame, const Batches& batches, const Accesses& draws,
                             TextureHandle visibility) {
    const bool needsStencil = frame.view.checkerSide == 2;
    const TextureHandle depth =
        frame.screenTexture("reversed_depth", needsStencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F);
    frame.graph.addPass(
        {.name = "depth",
         .description = "Rasterises opaque depth and, if anything needs it, which triangle each pixel sees.",
         .accesses = {draws, depthTarget(depth), optionalColorTarget(0, visibility)}},
        [&graph = frame.graph, runs = runsOf(frame, batches), visibility] {
            // At equal depth the last drawn wins, as it does in the forward pass.
            gl::apply({.depthTest = GL_GEQUAL, .writeDepth = true});
            glClearDepth(0);
            glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            for (const auto& [batch, defines] : runs) {
                graph.use({.vertex = "geometry/mesh.vert",
                           .fragment = "geometry/depth.frag",
                           .defines = defines + gl::define("VISIBILITY", int(graph.needed(visibility)))});
                batch.state.material.bindTextures();
                batch.state.draw(batch.firstChunk, batch.chunkCount);
            }
        });
    return depth;
}

TextureHandle drawInCompute(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws,
                            TextureHandle visibility) {
    const TextureHandle depth = frame.screenTexture("reversed_depth", GL_R32F);
    rasteriseInCompute(frame, geometry.batches,
                       {.name = "depth",
                        .reads = draws,
                        .runs = runsOf(frame, geometry.batches),
                        .depth = depth,
                        .visibility = visibility});
    return geometry.hasLayers ? attachableDepth(frame, depth) : depth;
}

}  // namespace

Prepass depthPrepass(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, bool hairCore) {
    const TextureHandle visibility = frame.screenTexture("visibility", GL_RG32UI);
    const TextureHandle depth = geometry.computePrepass ? drawInCompute(frame, geometry, draws, visibility)
                                                        : drawInHardware(frame, geometry.batches, draws, visibility);
    if (hairCore) addHairCore(frame, geometry, draws, depth, visibility);

    const Prepass prepass{depth,
                          {geometry.reads, sample(gpu::depthSlot, depth), sample(gpu::visibilitySlot, visibility)}};
    frame.addScreenPass({.name = "view depth",
                         .description = "Turns stored depth into metres.",
                         .accesses = {sample(gpu::depthSlot, depth),
                                      writeImage(gpu::resultSlot, frame.screenTexture("depth", GL_R32F))}},
                        {.compute = "geometry/view_depth.comp"});
    frame.addScreenPass({.name = "ids",
                         .description = "Looks up the node and the material under each pixel.",
                         .accesses = {prepass.reads, writeImage(gpu::resultSlot, frame.screenTexture("id", GL_RG32F))}},
                        {.compute = "geometry/ids.comp"});
    return prepass;
}

Motion motionVectors(const Frame& frame, const FrameGeometry& geometry, const Prepass& prepass) {
    const Motion motion{frame.screenTexture("velocity", GL_RGBA16F), frame.screenTexture("responsive", GL_R8)};
    const bool hasMovers = geometry.instances.movingCount() > 0;
    const Accesses reads = hasMovers || geometry.easesTaa ? prepass.reads : sample(gpu::depthSlot, prepass.depth);
    frame.addScreenPass(
        {.name = "velocity",
         .description = "Finds where each pixel's surface was in the last frame.",
         .accesses = {reads, writeImage(gpu::velocityImageSlot, motion.velocity),
                      writeImage(gpu::responsiveImageSlot, motion.responsive)}},
        {.compute = "geometry/velocity.comp",
         .defines = gl::define("MOVERS", int(hasMovers)) + gl::define("EASING", int(geometry.easesTaa))});
    return motion;
}

}  // namespace woodward
