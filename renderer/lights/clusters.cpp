#include "renderer/lights/clusters.hpp"

#include <glm/gtx/component_wise.hpp>

#include <numeric>

namespace woodward {
namespace {

/// Past this, clusters go on sharing their parents' lists: slower, but never wrong.
constexpr size_t mostIndices = size_t(64) << 20;
/// From here on, a third level pays for its passes.
constexpr uint32_t manyLights = 1024;
constexpr GLbitfield mappedForReading = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;

size_t clusterCount(const gpu::ClusterGrid& grid, uint32_t span = 1) {
    return glm::compMul(grid.cells / span);
}

/// Spends the slices on the depths at which lights are.
gpu::ClusterGrid fitGrid(const gpu::View& view, const SceneLights& lights) {
    const Box box = lights.reach().transformed(view.viewFromWorld);
    // The first and last slices are long, and so hold many lights. The margin keeps surfaces out of them.
    const double margin = std::max(box.halfSize().z / 16, 1e-3 * view.sceneRadius);
    const double start = std::max(-box.max.z - margin, 0.0);
    const double length = std::max(-box.min.z - start, 0.0) + margin;
    // In perspective, a slice as thick as it is distant keeps clusters near to cubes.
    const double spread = view.orthographic != 0 ? length : std::max(start, length / 64);
    // Assignment would otherwise take longer than shading.
    const glm::uvec3 cells = glm::compMax(view.size) <= 128 ? glm::uvec3(8, 8, 16) : gpu::fineClusters;
    const auto [firstDecal, firstLight, firstProbe, count] = lights.layout();
    return {cells,      float(start), float(spread), float(std::log2(1 + length / spread) / cells.z),
            firstDecal, firstLight,   firstProbe,    count};
}

/// Count, offsets and fill for one level. Returns its lists.
BufferHandle assignLevel(const Frame& frame, const std::string& name, size_t clusters, const gpu::ClusterLevel& level,
                         const Accesses& inputs, BufferHandle indices, BufferHandle demand) {
    FrameGraph& graph = frame.graph;
    const size_t threads = clusters * level.segments;
    const BufferHandle segments = graph.createBuffer(threads * sizeof(uint32_t));
    const BufferHandle lists = graph.createBuffer(clusters * sizeof(gpu::LightList));
    const Accesses common{inputs, frame.parameters(level), sample(gpu::lightIndicesSlot, indices)};

    graph.addCompute({.name = name + " count",
                      .description = "Counts the lights that reach each cluster.",
                      .accesses = {common, writeStorage(gpu::segmentsSlot, segments)}},
                     {.compute = "lights/assign.comp"}, threads);
    graph.addCompute({.name = name + " offsets",
                      .description = "Finds room for each cluster's list.",
                      .accesses = {common, writeStorage(gpu::segmentsSlot, segments),
                                   writeStorage(gpu::clustersSlot, lists), writeStorage(gpu::demandSlot, demand)}},
                     {.compute = "lights/offsets.comp"}, clusters);
    graph.addCompute({.name = name + " fill",
                      .description = "Writes each cluster's light indices, in order.",
                      .accesses = {common, readStorage(gpu::segmentsSlot, segments),
                                   writeImage(gpu::lightIndicesImageSlot, indices)}},
                     {.compute = "lights/assign.comp", .defines = gl::define("FILL", 1)}, threads);
    return lists;
}

/// From the top down. A GPU needs several threads a cluster to be kept busy. A CPU gains nothing from them, but
/// llvmpipe ends any thread's loops at 65,535 turns.
std::vector<gpu::ClusterLevel> levelsFor(uint32_t count, uint32_t capacity, bool software) {
    const gpu::ClusterLevel fine{1, 2, software ? 1 + count / 32768 : std::clamp(count / 2048, 4u, 16u), capacity};
    if (count < manyLights) return {{2, 0, software ? 1 : std::clamp(count / 10, 1u, 32u), capacity}, fine};
    return {{4, 0, software ? 2 : std::clamp(count / 32, 32u, 256u), capacity},
            {2, 4, software ? 2 : std::clamp(count / 256, 16u, 64u), capacity},
            fine};
}

BufferHandle assignByClusters(const Frame& frame, const gpu::ClusterGrid& grid, const LightIndexBuffer& storage,
                              const Accesses& lights, BufferHandle indices) {
    FrameGraph& graph = frame.graph;
    const BufferHandle volumes = graph.createBuffer(grid.recordCount * sizeof(gpu::LightVolume));
    const BufferHandle demand = graph.import(storage.demand());
    graph.addCompute(
        {.name = "clusters: volumes",
         .description = "Bounds each light in view space.",
         .accesses = {lights, writeStorage(gpu::lightVolumesSlot, volumes), writeStorage(gpu::demandSlot, demand),
                      writeStorage(gpu::reportSlot, graph.import(storage.report()))}},
        {.compute = "lights/volumes.comp"}, size_t(grid.recordCount));

    BufferHandle lists = volumes;  // The top level has no parents to read, but GL wants a buffer in every slot.
    for (const gpu::ClusterLevel& level :
         levelsFor(grid.recordCount, storage.capacity(), graph.device().info().software)) {
        const char* name = level.span == 1 ? "clusters: fine" : level.span == 2 ? "clusters: coarse" : "clusters: top";
        lists = assignLevel(
            frame, name, clusterCount(grid, level.span), level,
            {lights, readStorage(gpu::lightVolumesSlot, volumes), readStorage(gpu::parentClustersSlot, lists)}, indices,
            demand);
    }
    return lists;
}

BufferHandle assignAll(FrameGraph& graph, const gpu::ClusterGrid& grid) {
    const BufferHandle lists = graph.createBuffer(clusterCount(grid) * sizeof(gpu::LightList));
    graph.addPass({.name = "clusters: all",
                   .description = "Gives every cluster the list of all lights.",
                   .accesses = copyTo(lists)},
                  [&graph, lists, all = gpu::LightList{0, grid.recordCount}] {
                      glClearNamedBufferData(graph[lists].name(), GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, &all);
                  });
    return lists;
}

}  // namespace

LightIndexBuffer::LightIndexBuffer(size_t lightCount, std::optional<size_t> capacity)
    : lightCount_(uint32_t(lightCount)),
      demand_(sizeof(uint32_t)),
      report_(sizeof(uint32_t), GL_NONE, mappedForReading),
      mappedReport_(
          static_cast<uint32_t*>(glMapNamedBufferRange(report_.name(), 0, sizeof(uint32_t), mappedForReading))) {
    demand_.fillWithZeros();
    report_.fillWithZeros();
    glFinish();  // The first frame reads the report.
    allocate(std::max(lightCount, capacity.value_or(std::min(lightCount * 4096, size_t(8) << 20))));
}

void LightIndexBuffer::allocate(size_t capacity) {
    capacity_ = uint32_t(capacity);
    indices_ = gl::Buffer(capacity * sizeof(uint16_t), GL_R16UI);
    std::vector<uint16_t> all(lightCount_);
    std::iota(all.begin(), all.end(), 0);
    indices_.fill(all);
}

void LightIndexBuffer::growToDemand() {
    const size_t demand = *mappedReport_;
    if (demand > capacity_ && capacity_ < mostIndices) allocate(std::min(demand + demand / 2, mostIndices));
}

Clusters assignLights(const Frame& frame, const SceneLights& lights, LightIndexBuffer& storage,
                      const gpu::ZoneSight& sight, const LightSettings& settings) {
    FrameGraph& graph = frame.graph;
    storage.growToDemand();
    const gpu::ClusterGrid grid = fitGrid(frame.view, lights);
    const BufferHandle indices = graph.import(storage.indices());
    const BufferHandle buffer = graph.import(lights.buffer());
    const Accesses records{frame.viewBlock, graph.constants(gpu::clusterGridSlot, grid),
                           sample(gpu::lightsSlot, buffer), readStorage(gpu::lightsStorageSlot, buffer)};
    const BufferHandle lists =
        settings.assignment == LightAssignment::All || grid.recordCount == 0
            ? assignAll(graph, grid)
            : assignByClusters(frame, grid, storage, {records, graph.constants(gpu::zoneSightSlot, sight)}, indices);
    return {lists,
            indices,
            grid,
            {records, readStorage(gpu::clustersSlot, lists), sample(gpu::lightIndicesSlot, indices),
             sample(gpu::slidesSlot, graph.import(lights.slides()))}};
}

}  // namespace woodward
