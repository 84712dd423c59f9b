#include "renderer/shading/opaque.hpp"

#include <algorithm>

#include "renderer/gl/raster_state.hpp"
#include "renderer/shading/batch_tiles.hpp"

namespace woodward {
namespace {

void markCheckerboard(const Frame& frame, TextureHandle depth) {
    frame.graph.addPass({.name = "checkerboard",
                         .description = "Marks the half of the pixels that this frame shades.",
                         .accesses = {frame.viewBlock, depthTarget(depth)}},
                        [&graph = frame.graph] {
                            gl::apply({.stencil = gl::Stencil::Mark});
                            graph.use({.vertex = "common/screen.vert", .fragment = "shading/checkerboard.frag"});
                            glDrawArrays(GL_TRIANGLES, 0, 3);
                        });
}

void drawForward(FrameGraph& graph, std::span<const Batch> batches, const Lighting& lighting, bool checkerboard) {
    gl::apply({.depthTest = GL_EQUAL, .stencil = checkerboard ? gl::Stencil::OnlyMarked : gl::Stencil::Ignore});
    for (const Batch& batch : batches) {
        const MaterialState& material = batch.state.material;
        graph.use({.vertex = "geometry/mesh.vert",
                   .fragment = "shading/forward.frag",
                   .defines = lighting.definesFor(material.variant) + material.maskDefine()});
        material.bindTextures();
        batch.state.draw(batch.firstChunk, batch.chunkCount);
    }
}

}  // namespace

ShadingSettings resolveShading(ShadingSettings settings, const gl::DeviceInfo& device) {
    // These accelerators have graphics hardware in only a few of their cores, and llvmpipe has none.
    constexpr std::array<std::string_view, 6> computeFirst{"H100", "H200", "H800", "H20", "B100", "B200"};
    const bool accelerator = std::ranges::any_of(
        computeFirst, [&](std::string_view name) { return device.renderer.find(name) != std::string::npos; });
    if (settings.path == ShadingPath::Auto)
        settings.path = accelerator || device.software ? ShadingPath::Compute : ShadingPath::Forward;
    if (settings.rasteriser == Rasteriser::Auto)
        settings.rasteriser = accelerator ? Rasteriser::Compute : Rasteriser::Hardware;
    // llvmpipe's anisotropic filter has no bound on its taps, and takes minutes over a floor that meets the horizon.
    if (device.software) settings.anisotropicFiltering = 1;
    return settings;
}

TextureHandle shadeOpaque(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws,
                          const Prepass& prepass, const Lighting& given, const DeferredLobes& deferred,
                          ShadingPath path, const ExtraTargets& extra) {
    const TextureHandle color = frame.screenTexture("lit", GL_RGBA16F);
    const bool checkerboard = frame.view.checkerSide != 0;
    const Lighting lighting = given.with({}, deferred.defines() + extra.defines);
    const auto target = [&](unsigned slot, TextureHandle texture) {
        return path == ShadingPath::Compute ? writeImage(slot, texture) : colorTarget(slot, texture);
    };
    Accesses targets = target(gpu::resultSlot, color);
    for (const auto& [slot, texture] : deferred.targets()) targets = {targets, target(slot, texture)};
    for (const auto& [slot, texture] : extra.textures) targets = {targets, target(slot, texture)};
    if (path == ShadingPath::Compute) {
        BatchTiles(frame, geometry, prepass, checkerboard)
            .addPass({.name = "opaque",
                      .description = "Lights each pixel's surface from its cluster, in compute shaders.",
                      .accesses = {lighting.reads, targets}},
                     "shading/opaque.comp",
                     [lighting](const ShaderVariant& variant) { return lighting.definesFor(variant); });
        return color;
    }
    if (checkerboard) markCheckerboard(frame, prepass.depth);
    frame.graph.addPass({.name = "opaque",
                         .description = "Draws the opaque surfaces again, lit by the lights of their clusters.",
                         .accesses = {draws, lighting.reads, depthTest(prepass.depth), targets}},
                        [&graph = frame.graph, batches = geometry.batches.opaque(), lighting, checkerboard] {
                            drawForward(graph, batches, lighting, checkerboard);
                        });
    return color;
}

void surfaceBuffers(const Frame& frame, const FrameGeometry& geometry, const Prepass& prepass, const Lighting& decals) {
    const TextureHandle normal = frame.screenTexture("normal", GL_RGBA16F);
    const TextureHandle albedo = frame.screenTexture("albedo", GL_RGBA16F);
    for (const TextureHandle texture : {normal, albedo}) frame.addClear("surfaces: clear", texture);
    BatchTiles(frame, geometry, prepass, false)
        .addPass({.name = "surfaces",
                  .description = "Finds the shading normal and base colour under each pixel.",
                  .accesses = {decals.reads, writeImage(gpu::normalImageSlot, normal),
                               writeImage(gpu::albedoImageSlot, albedo)}},
                 "shading/surface_buffers.comp",
                 [decals](const ShaderVariant& variant) { return decals.definesFor(variant); });
}

}  // namespace woodward
