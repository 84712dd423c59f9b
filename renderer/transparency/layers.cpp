#include "renderer/transparency/layers.hpp"

#include <algorithm>

#include "renderer/geometry/cull.hpp"
#include "renderer/gl/raster_state.hpp"

namespace woodward {
namespace {

/// Past a size, memory stops growing and layers get fewer.
gpu::LayerParameters parametersFor(glm::ivec2 size, int wanted, size_t firstBatch) {
    constexpr size_t bytesPerLayer = 12;
    constexpr size_t pixelsOfFullDepth = 5'000'000;
    const size_t budget = pixelsOfFullDepth * bytesPerLayer * size_t(std::max(wanted, 8));
    const glm::uvec2 tiles = (glm::uvec2(size) + gpu::tileSide - 1u) / gpu::tileSide;
    return {.capacity = uint32_t(std::clamp<size_t>(budget / (size_t(size.x) * size.y * bytesPerLayer), 1, wanted)),
            .firstBatch = uint32_t(firstBatch),
            .tileCount = tiles.x * tiles.y};
}

/// Only its alpha and how much it transmits decide whether a surface is a layer, and how prominent.
DrawState gatherStateOf(DrawState state) {
    state.material.variant =
        state.material.variant.only(gpu::featureUvTransforms | gpu::featureVertexColors | gpu::featureTransmission |
                                        gpu::featureRefraction | gpu::featureGlass,
                                    1u << gpu::baseColorTexture | 1u << gpu::transmissionTexture);
    return state;
}

using Specialise = std::function<std::string(const ShaderVariant&)>;

void rasterise(FrameGraph& graph, std::span<const Batch> batches, std::string_view shader, const Specialise& defines) {
    // A decal in the plane of its wall shows. With an alpha of 0, blending adds.
    gl::apply({.depthTest = GL_GEQUAL, .blendPremultiplied = true});
    for (const auto& [state, firstChunk, chunkCount, elements] : batches) {
        const MaterialState& material = state.material;
        graph.use({.vertex = "geometry/mesh.vert",
                   .fragment = shader,
                   .defines = defines(material.variant) +
                              gl::define("SOLID_PARTS", int(material.coverage == Coverage::PartlyBlended))});
        material.bindTextures();
        state.draw(firstChunk, chunkCount);
    }
}

void dispatchList(size_t list) {
    glDispatchComputeIndirect(GLintptr(list * sizeof(gpu::LayerTileList)));
}

}  // namespace

std::span<const Batch> blendedBatches(const Batches& batches) {
    const auto coverage = [](const Batch& batch) { return batch.state.material.coverage; };
    return {std::ranges::lower_bound(batches.all(), Coverage::PartlyBlended, {}, coverage),
            std::ranges::upper_bound(batches.all(), Coverage::Blended, {}, coverage)};
}

Layers::Layers(const Frame& frame, const FrameGeometry& geometry, const Accesses& draws, TextureHandle depth,
               int wanted)
    : frame_(frame),
      batches_(blendedBatches(geometry.batches)),
      scene_(geometry.reads),
      depth_(depth),
      parameters_(parametersFor(frame.view.size, wanted, batches_.data() - geometry.batches.all().data())),
      heads_(frame.screenTexture("", GL_R32UI)),
      keys_(frame.graph.createTexture(
          "", {frame.view.size, GL_R32UI, 1, GL_TEXTURE_2D_ARRAY, int(parameters_.capacity) + 2})),
      values_(frame.graph.createTexture(
          "", {frame.view.size, GL_RG32UI, 1, GL_TEXTURE_2D_ARRAY, int(parameters_.capacity)})),
      tailLight_(frame.screenTexture("", GL_RGBA16F)),
      tailDepth_(frame.screenTexture("", GL_RGBA16F)),
      tileLists_(frame.graph.createBuffer((batches_.size() + 1) * sizeof(gpu::LayerTileList))),
      tiles_(frame.graph.createBuffer((batches_.size() + 1) * parameters_.tileCount * sizeof(uint32_t), GL_R32UI)),
      crowdedInstances_(frame.graph.createBuffer(geometry.instances.records().size() * sizeof(uint32_t))) {
    FrameGraph& graph = frame.graph;
    frame.addClear("layers: clear", heads_);
    graph.addPass({.name = "layers: clear lists",
                   .description = "Empties the lists of tiles and of instances.",
                   .accesses = {copyTo(tileLists_), copyTo(crowdedInstances_)}},
                  [&graph, lists = tileLists_, crowded = crowdedInstances_] {
                      graph[lists].fillWithZeros();
                      graph[crowded].fillWithZeros();
                  });
    gather({.name = "layers: gather", .description = "Notes the blended triangles that cover each pixel."}, draws, "");
    findTiles();
    redoCrowdedPixels(geometry);
    addPass(
        {.name = "layers: sort",
         .description = "Sorts each pixel's layers by depth, and lists the tiles of each batch.",
         .accesses = {readStorage(gpu::batchOfInstanceSlot, graph.import(geometry.batches.batchOfInstance())),
                      writeStorage(gpu::layerTileListsSlot, tileLists_), writeImage(gpu::layerTileImageSlot, tiles_)}},
        {.compute = "transparency/sort.comp", .defines = gl::define("BATCH_WORDS", int(batches_.size() / 32 + 1))});
}

Accesses Layers::images() const {
    return {frame_.viewBlock, frame_.parameters(parameters_), writeImage(gpu::layerHeadsSlot, heads_),
            writeImage(gpu::layerKeysSlot, keys_), writeImage(gpu::layerValuesSlot, values_)};
}

Accesses Layers::listedTiles() const {
    return {frame_.viewBlock, frame_.parameters(parameters_), commands(tileLists_),
            readStorage(gpu::layerTileListsSlot, tileLists_), sample(gpu::layerTilesSlot, tiles_)};
}

void Layers::addPass(Pass pass, gl::ProgramSource program) const {
    pass.accesses = {pass.accesses, images()};
    addReadingPass(std::move(pass), std::move(program));
}

void Layers::addReadingPass(Pass pass, gl::ProgramSource program) const {
    pass.accesses = {sample(gpu::sampledHeadsSlot, heads_), sample(gpu::sampledValuesSlot, values_), pass.accesses,
                     listedTiles()};
    frame_.graph.addPass(std::move(pass), [&graph = frame_.graph, program = std::move(program)] {
        graph.use(program);
        dispatchList(0);
    });
}

void Layers::gather(Pass pass, const Accesses& draws, const std::string& step) const {
    pass.accesses = {draws, images(), writeStorage(gpu::crowdedInstancesSlot, crowdedInstances_), depthTest(depth_)};
    frame_.graph.addPass(std::move(pass), [&graph = frame_.graph, batches = batches_, step] {
        rasterise(graph, mergedBatches(batches, gatherStateOf), "transparency/gather.frag",
                  [&](const ShaderVariant& variant) { return variant.defines() + step; });
    });
}

void Layers::findTiles() const {
    frame_.addScreenPass({.name = "layers: tiles",
                          .description = "Lists the tiles that have any layer.",
                          .accesses = {images(), writeStorage(gpu::layerTileListsSlot, tileLists_),
                                       writeImage(gpu::layerTileImageSlot, tiles_)}},
                         {.compute = "transparency/find_tiles.comp"});
}

void Layers::redoCrowdedPixels(const FrameGeometry& geometry) {
    addPass({.name = "layers: crowds",
             .description = "Empties the pixels with more surfaces than layers.",
             .accesses = {writeStorage(gpu::crowdedInstancesSlot, crowdedInstances_),
                          writeImage(gpu::tailLightImageSlot, tailLight_),
                          writeImage(gpu::tailDepthImageSlot, tailDepth_)}},
            {.compute = "transparency/crowds.comp"});
    crowdedDraws_ = cullViews(frame_, geometry,
                              {.name = "layers: cull",
                               .description = "Finds the instances in those pixels.",
                               .accesses = readStorage(gpu::crowdedInstancesSlot, crowdedInstances_)},
                              {.compute = "transparency/cull.comp"}, 1);
    gather({.name = "layers: cut", .description = "Finds the depth at which a crowded pixel's layers end."},
           crowdedDraws_, gl::define("CUT", 1));
    gather({.name = "layers: refill", .description = "Notes the triangles before that depth."}, crowdedDraws_,
           gl::define("REFILL", 1));
}

Accesses Layers::shade(const Lighting& lighting, const Accesses& outputs) const {
    FrameGraph& graph = frame_.graph;
    graph.addPass({.name = "layers: tail",
                   .description = "Lights and sums the surfaces behind a crowded pixel's last layer.",
                   .accesses = {crowdedDraws_, lighting.reads, images(), depthTest(depth_), colorTarget(0, tailLight_),
                                colorTarget(1, tailDepth_)}},
                  [&graph, batches = batches_, lighting] {
                      rasterise(graph, batches, "transparency/tail.frag",
                                [&](const ShaderVariant& variant) { return lighting.definesFor(variant); });
                  });
    graph.addPass(
        {.name = "layers: shade",
         .description = "Lights each layer from its cluster, in compute shaders.",
         .accesses = {scene_, lighting.reads, images(), listedTiles(), outputs}},
        [&graph, batches = batches_, lighting] {
            for (uint32_t i = 0; i < batches.size(); ++i) {
                const MaterialState& material = batches[i].state.material;
                graph.use({.compute = "transparency/shade.comp", .defines = lighting.definesFor(material.variant)});
                material.bindTextures();
                glUniform1ui(gpu::batchLocation, i);
                dispatchList(1 + i);
            }
        });
    return {sample(gpu::tailLightSlot, tailLight_), sample(gpu::tailDepthSlot, tailDepth_)};
}

Access Layers::veil() const {
    addPass({.name = "layers: veil", .description = "Sums up how much each pixel's layers hide, for particles."},
            {.compute = "transparency/veil.comp"});
    return sample(gpu::veilSlot, heads_);
}

}  // namespace woodward
