#include "renderer/geometry/prepass.hpp"

#include "renderer/characters/hair.hpp"
#include "renderer/gl/raster_state.hpp"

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

void drawDepth(FrameGraph& graph, std::span<const Batch> batches, const std::string& defines) {
    // At equal depth the last drawn wins, as it does in the forward pass.
    gl::apply({.depthTest = GL_GEQUAL, .writeDepth = true});
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    for (const auto& [state, first, count] : mergedBatches(batches, depthStateOf)) {
        if (state.material.coverage == Coverage::Hair) continue;
        graph.use({.vertex = "geometry/mesh.vert",
                   .fragment = "geometry/depth.frag",
                   .defines = state.material.variant.defines() + state.material.maskDefine() + defines});
        state.material.bindTextures();
        state.draw(first, count);
    }
}

}  // namespace

Prepass depthPrepass(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, bool hairCore) {
    const bool needsStencil = frame.view.checkerSide == 2;
    const TextureHandle depth =
        frame.screenTexture("reversed_depth", needsStencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F);
    const TextureHandle visibility = frame.screenTexture("visibility", GL_RG32UI);
    frame.graph.addPass(
        {.name = "depth",
         .description = "Rasterises opaque depth and, if anything needs it, which triangle each pixel sees.",
         .accesses = {draws, depthTarget(depth), optionalColorTarget(0, visibility)}},
        [&graph = frame.graph, batches = geometry.batches.opaque(), visibility,
         clipped = frame.view.clipPlane != glm::vec4(0)] {
            drawDepth(graph, batches,
                      gl::define("VISIBILITY", int(graph.needed(visibility))) + gl::define("CLIPPED", int(clipped)));
        });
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

Motion motionVectors(const Frame& frame, const Prepass& prepass) {
    const Motion motion{frame.screenTexture("velocity", GL_RGBA16F), frame.screenTexture("responsive", GL_R8)};
    frame.addScreenPass({.name = "velocity",
                         .description = "Finds where each pixel's surface was in the last frame.",
                         .accesses = {prepass.reads, writeImage(gpu::velocityImageSlot, motion.velocity),
                                      writeImage(gpu::responsiveImageSlot, motion.responsive)}},
                        {.compute = "geometry/velocity.comp"});
    return motion;
}

}  // namespace woodward
