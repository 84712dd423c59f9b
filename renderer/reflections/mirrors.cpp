#include "renderer/reflections/mirrors.hpp"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace woodward {
namespace {

/// Sizes change in steps, so that a moving camera can use the same textures again.
constexpr int sizeStep = 64;

struct PixelWindow {
    glm::ivec2 corner;
    glm::ivec2 size;
};

PixelWindow pixelsOf(const ScreenWindow& window, glm::ivec2 screen) {
    const auto pixel = [&](double x, double y) { return glm::dvec2(x + 1, 1 - y) / 2.0 * glm::dvec2(screen); };
    const glm::ivec2 from(glm::floor(pixel(window.min.x, window.max.y)));
    const glm::ivec2 to(glm::ceil(pixel(window.max.x, window.min.y)));
    const glm::ivec2 size = glm::min(((to - from) / sizeStep + 1) * sizeStep, screen);
    return {glm::min(from, screen - size), size};
}

glm::dmat4 reflectionIn(const glm::dvec4& plane) {
    return glm::dmat4(1) - 2.0 * glm::outerProduct(glm::dvec4(glm::dvec3(plane), 0), plane);
}

/// Left and right change places as well, so that front faces stay front faces.
gpu::View mirrorView(gpu::View view, const SeenMirror& mirror, const PixelWindow& window, float slack) {
    const glm::dvec2 screen(view.size);
    const glm::dvec2 centre = (2.0 * glm::dvec2(window.corner) + glm::dvec2(window.size)) / screen - 1.0;
    const glm::dvec2 zoom = screen / glm::dvec2(window.size);
    const glm::dmat4 crop = glm::translate(glm::scale(glm::dmat4(1), {-zoom.x, zoom.y, 1}), {-centre.x, centre.y, 0});
    const glm::dmat4 flip = glm::scale(glm::dmat4(1), {-1, 1, 1});
    const glm::dmat4 reflection = reflectionIn(mirror.plane);
    const glm::dmat4 previousReflection = reflectionIn(mirror.previousPlane);

    view.clipFromWorld = crop * glm::dmat4(view.clipFromWorld) * reflection;
    view.steadyClipFromWorld = crop * glm::dmat4(view.steadyClipFromWorld) * reflection;
    view.previousClipFromWorld = crop * glm::dmat4(view.previousClipFromWorld) * previousReflection;
    view.viewFromWorld = flip * glm::dmat4(view.viewFromWorld) * reflection;
    view.worldFromView = reflection * glm::dmat4(view.worldFromView) * flip;
    view.previousDepthFromWorld = glm::dvec4(view.previousDepthFromWorld) * previousReflection;
    view.clipPlane = mirror.plane - glm::dvec4(0, 0, 0, slack);
    view.rayOffset += glm::vec2(window.corner.x + window.size.x, window.corner.y) * view.rayScale;
    view.rayOffset.x *= -1;
    view.jitter.x *= -1;
    view.size = window.size;
    view.checkerSide = 0;
    return view;
}

}  // namespace

std::vector<MirrorPicture> drawMirrors(const Frame& frame, std::span<const SeenMirror> mirrors,
                                       const std::function<ViewPicture(const Frame&)>& render) {
    std::vector<MirrorPicture> pictures;
    for (const SeenMirror& mirror : mirrors) {
        const FrameGraph::Scope scope(frame.graph, fmt::format("mirror{}", pictures.size() + 1));
        const auto slack = float(
            mirror.slack + 2e-5 * (glm::length(glm::vec3(frame.view.worldFromView[3])) + std::abs(mirror.plane.w)));
        const PixelWindow window = pixelsOf(mirror.window, frame.view.size);
        pictures.push_back({{mirror.plane, window.corner, slack},
                            render(frame.withView(mirrorView(frame.view, mirror, window, slack)))});
    }
    return pictures;
}

std::optional<TextureHandle> placeMirrors(const Frame& frame, std::span<const MirrorPicture> mirrors,
                                          const Lighting& lobes, TextureHandle velocity) {
    if (mirrors.empty()) return std::nullopt;
    FrameGraph& graph = frame.graph;
    const TextureHandle mirrored = frame.screenTexture("mirrored", GL_RGBA16F);
    frame.addClear("mirrors: clear", mirrored);
    for (const auto& [place, picture] : mirrors) {
        graph.addCompute(
            {.name = "mirrors: place",
             .description = "Lays a mirror's picture and its motion on the mirror.",
             .accesses = {frame.viewBlock, lobes.reads, frame.parameters(place), sample(gpu::litSlot, picture.color),
                          sample(gpu::surfaceVelocitySlot, picture.velocity), writeImage(gpu::resultSlot, mirrored),
                          writeImage(gpu::mirrorVelocityImageSlot, velocity)}},
            {.compute = "reflections/mirror.comp"}, graph.shape(picture.color).size);
    }
    return mirrored;
}

}  // namespace woodward
