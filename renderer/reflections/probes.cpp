#include "renderer/reflections/probes.hpp"

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "renderer/shading/environment.hpp"

namespace woodward {
namespace {

gpu::View faceView(const PlacedBox& box, size_t face, glm::ivec2 size, const WorldScale& world) {
    glm::dvec3 forward(0);
    forward[int(face / 2)] = face % 2 == 0 ? 1 : -1;
    const glm::dvec3 up = face / 2 == 1 ? glm::dvec3(0, 0, -forward.y) : glm::dvec3(0, 1, 0);
    const glm::dvec3 eye = glm::dvec3(box.worldFromBox[3]) + world.origin;
    const Viewpoint viewpoint{.worldFromView = {{glm::cross(forward, up), 0}, {up, 0}, {-forward, 0}, {eye, 1}},
                              .verticalFov = glm::half_pi<double>()};
    return makeView(viewpoint, viewpoint, {}, size, world);
}

}  // namespace

void Probes::captureNextFace(const Frame& frame, std::span<const PlacedBox> boxes, const WorldScale& world,
                             TextureHandle sharp, TextureHandle cubes, const Render& render) {
    const size_t probe = nextFace_ / gpu::cubeFaces;
    const size_t face = nextFace_ % gpu::cubeFaces;
    nextFace_ = (nextFace_ + 1) % faceCount_;
    if (!boxes[probe].present) return;

    gpu::View view = faceView(boxes[probe], face, sharp_.shape().size, world);
    view.preExposure = preExposure_;
    view.sampleVariance = wholePixelVariance;
    const Frame faceFrame = frame.withView(view);
    faceFrame.addScreenPass({.name = "face",
                             .description = "Puts a view into a probe's cube.",
                             .accesses = {frame.parameters(int(face)), sample(gpu::litSlot, render(faceFrame)),
                                          writeImage(gpu::resultSlot, sharp)},
                             .servesLaterFrames = true},
                            {.compute = "reflections/probe_face.comp"});
    if (face == gpu::cubeFaces - 1) blurForRoughness(frame.graph, sharp, cubes, int(probe));
}

Lighting Probes::update(const Frame& frame, const Lighting& lighting, std::span<const PlacedBox> boxes,
                        const WorldScale& world, Pace pace, const ProbeSettings& settings, const Render& render) {
    if (!settings.enabled || boxes.empty()) {
        *this = {};
        return lighting;
    }
    const glm::ivec2 size(int(std::bit_floor(unsigned(settings.resolution))));
    if (cubes_.shape().size != size) {
        faceCount_ = boxes.size() * gpu::cubeFaces;
        sharp_ = gl::Texture({size, GL_RGBA16F, gl::fullLevelCount(size), GL_TEXTURE_CUBE_MAP});
        cubes_ = gl::Texture({size, GL_RGBA16F, gpu::reflectionLevels, GL_TEXTURE_CUBE_MAP_ARRAY, int(faceCount_)});
        pace = Pace::Restart;
    }
    if (pace == Pace::Restart) {
        preExposure_ = frame.view.preExposure;
        nextFace_ = 0;
        staleFaces_ = faceCount_;
    }

    FrameGraph& graph = frame.graph;
    const TextureHandle sharp = graph.import(sharp_);
    const TextureHandle cubes = graph.import(cubes_, "probes");
    const FrameGraph::Scope scope(graph, "probe");
    const size_t due = pace == Pace::Moving ? std::min<size_t>(staleFaces_, settings.updates) : staleFaces_;
    for (size_t i = 0; i < due; ++i) captureNextFace(frame, boxes, world, sharp, cubes, render);
    staleFaces_ -= due;
    return lighting.with({sample(gpu::probeCubesSlot, cubes),
                          graph.constants(gpu::probeParametersSlot, gpu::ProbeParameters{1 / preExposure_})},
                         gl::define("PROBES", 1));
}

}  // namespace woodward
