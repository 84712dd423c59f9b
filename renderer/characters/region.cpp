#include "renderer/characters/region.hpp"

namespace woodward {
namespace {

/// In clip x and y over w. A box that passes the camera's plane may reach anywhere.
Box projected(const Box& box, const glm::dmat4& clipFromWorld) {
    Box result;
    bool behind = false;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
        const glm::dvec4 clip = clipFromWorld * glm::dvec4(glm::mix(box.min, box.max, high), 1);
        if (clip.w > 0) result.grow(glm::dvec3(clip.x, -clip.y, 0) / clip.w);
        behind |= !(clip.w > 0);
    }
    if (behind && !result.empty()) return {{-1, -1, 0}, {1, 1, 0}};
    const bool outside = result.min.x > 1 || result.min.y > 1 || result.max.x < -1 || result.max.y < -1;
    return outside ? Box{} : result;
}

}  // namespace

std::optional<gpu::Region> regionOf(uint32_t feature, const FrameGeometry& geometry, const gpu::View& view) {
    const Batches& batches = geometry.batches;
    Box covered;
    for (const uint32_t instance : batches.characterInstances()) {
        const MaterialState& material = batches.all()[batches.batchOf(instance)].state.material;
        const bool has = feature == gpu::featureHair ? material.coverage == Coverage::Hair
                                                     : (material.variant.features & feature) != 0;
        if (has && (geometry.instances.records()[instance].nodeAndFlags & gpu::instanceHidden) == 0)
            covered.grow(projected(geometry.instances.boundsOf(instance), view.clipFromWorld));
    }
    if (covered.empty()) return {};
    const auto pixelAt = [size = glm::dvec2(view.size)](const glm::dvec3& clip, double margin) {
        return glm::ivec2(glm::clamp((glm::dvec2(clip) + 1.0) / 2.0 * size + margin, glm::dvec2(0), size));
    };
    return gpu::Region{pixelAt(covered.min, -2), pixelAt(covered.max, 3)};  // Points are wider than their boxes.
}

void addClear(const Frame& frame, const std::string& name, const gpu::Region& region,
              std::initializer_list<TextureHandle> textures) {
    Accesses accesses = frame.parameters(region);
    for (unsigned slot = 0; const TextureHandle texture : textures) accesses = {accesses, writeImage(slot++, texture)};
    frame.graph.addCompute({.name = name, .description = "Zeroes its buffers where it may be.", .accesses = accesses},
                           {.compute = "characters/clear.comp", .defines = gl::define("IMAGES", int(textures.size()))},
                           region.end - region.first);
}

}  // namespace woodward
