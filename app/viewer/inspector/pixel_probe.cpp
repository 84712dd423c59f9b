#include "app/viewer/inspector/pixel_probe.hpp"

#include <algorithm>

namespace woodward {
namespace {

template <class Value>
Value firstChannelAt(const gl::Texture& texture, glm::ivec2 texel, GLenum type) {
    std::array<Value, 4> values{};
    glGetTextureSubImage(texture.name(), 0, texel.x, texel.y, 0, 1, 1, 1, gl::formatInfo(texture.shape().format).layout,
                         type, sizeof values, values.data());
    return values[0];
}

}  // namespace

void PixelProbe::addPass(const CameraPasses& camera, const WorldScale& world, glm::dvec2 place) {
    const Frame& frame = camera.frame;
    FrameGraph& graph = frame.graph;
    pixel_ = glm::clamp(glm::ivec2(place * glm::dvec2(frame.view.size)), glm::ivec2(0), frame.view.size - 1);
    origin_ = world.origin;
    const size_t lights = std::max(camera.grid.firstProbe - camera.grid.firstLight, 1u);
    const size_t bytes = sizeof(gpu::PixelRecord) + lights * sizeof(gpu::LightRecord);
    if (records_.bytes() < bytes) records_ = gl::Buffer(bytes);

    const TextureHandle depth = camera.prepass.depth;
    const TextureHandle visibility = graph.find("visibility");
    graph.addPass(
        {.name = "inspector: pixel",
         .description = "Writes down each turn of one pixel's light loop.",
         .accesses = {frame.viewBlock, camera.prepass.reads, camera.lighting.reads, frame.parameters(pixel_),
                      copyFrom(depth), copyFrom(visibility),
                      writeStorage(gpu::pixelReportSlot, graph.import(records_))},
         .servesLaterFrames = true},
        [this, &graph, &batches = camera.geometry.batches, lighting = camera.lighting, depth, visibility, lights] {
            // Waiting to see which material is there saves compiling a variant for every other.
            covered_ = firstChannelAt<float>(graph[depth], pixel_, GL_FLOAT) > 0;
            if (!covered_) return;
            const auto instance = firstChannelAt<uint32_t>(graph[visibility], pixel_, GL_UNSIGNED_INT);
            const MaterialState& material = batches.all()[batches.batchOf(instance)].state.material;
            const int groupSize =
                graph.use({.compute = "debug/pixel_report.comp", .defines = lighting.definesFor(material.variant)})
                    .groupSize.x;
            material.bindTextures();
            glDispatchCompute(GLuint((lights + groupSize - 1) / groupSize), 1, 1);
        });
}

PixelReport PixelProbe::read() const {
    PixelReport report{.pixel = pixel_};
    if (!covered_) return report;
    gpu::PixelRecord& surface = report.surface.emplace();
    glGetNamedBufferSubData(records_.name(), 0, sizeof surface, &surface);
    report.position = origin_ + glm::dvec3(surface.position);
    report.lights.resize(
        std::min<size_t>(surface.lightCount, (records_.bytes() - sizeof surface) / sizeof(gpu::LightRecord)));
    if (report.lights.empty()) return report;
    glGetNamedBufferSubData(records_.name(), sizeof surface, GLsizeiptr(std::span(report.lights).size_bytes()),
                            report.lights.data());
    return report;
}

}  // namespace woodward
