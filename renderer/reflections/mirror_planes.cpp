#include "renderer/reflections/mirror_planes.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace woodward {
namespace {

using Face = MirrorPlanes::Face;

bool inOnePlane(const glm::dvec4& a, const glm::dvec4& b, const glm::dvec3& pointOfB, double size) {
    return glm::dot(glm::dvec3(a), glm::dvec3(b)) > 0.99999 &&
           std::abs(glm::dot(a, glm::dvec4(pointOfB, 1))) < 1e-3 * size;
}

/// A mirror is often a thin box. Its rims, like the facets of a ball, are too small to be worth a picture.
std::vector<Face> largeFacesOf(const Primitive& primitive, double size) {
    constexpr size_t mostPlanes = 256;
    std::vector<Face> faces;
    double area = 0;
    for (size_t i = 0; primitive.topology == Topology::Triangles && i < primitive.indices.size(); i += 3) {
        const auto corner = [&](size_t k) { return glm::dvec3(primitive.positions[primitive.indices[i + k]]); };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const double length = glm::length(normal);
        if (length == 0) continue;
        area += length;
        const glm::dvec4 plane = glm::dvec4(normal, -glm::dot(normal, corner(0))) / length;
        auto face = std::ranges::find_if(
            faces, [&](const Face& other) { return inOnePlane(other.plane, plane, corner(0), size); });
        if (face == faces.end()) {
            if (faces.size() == mostPlanes) faces.erase(std::ranges::min_element(faces, {}, &Face::area));
            face = faces.insert(faces.end(), {plane});
        }
        face->area += length;
        for (size_t k = 0; k < 3; ++k)
            face->unevenness = std::max(face->unevenness, std::abs(glm::dot(face->plane, glm::dvec4(corner(k), 1))));
        for (size_t k = 0; k < 3; ++k) face->bounds.grow(corner(k));
    }
    std::erase_if(faces, [&](const Face& face) { return face.area < area / 25; });
    return faces;
}

glm::dvec4 placed(const glm::dvec4& plane, const glm::mat3x4& worldFromMesh) {
    const glm::dvec4 moved = glm::inverse(glm::dmat4(worldFromMesh)) * plane;
    return moved / glm::length(glm::dvec3(moved));
}

}  // namespace

MirrorPlanes::MirrorPlanes(const Scene& scene, const MeshBuffers& meshes, const Instances& instances) {
    std::map<uint32_t, std::vector<Face>> byPrimitive;
    for (uint32_t instance = 0; instance < instances.records().size(); ++instance) {
        const uint32_t primitive = instances.records()[instance].primitive;
        const MeshBuffers::Entry& entry = meshes.primitives()[primitive];
        const Material& material = scene.materials[entry.source->material];
        if (material.model != MaterialModel::Mirror || instances.records()[instance].firstVertex != entry.firstVertex)
            continue;
        const auto [place, isNew] = byPrimitive.try_emplace(primitive);
        if (isNew) place->second = largeFacesOf(*entry.source, entry.bounds.radius());
        for (const Face& face : place->second)
            faces_.push_back({face.plane, face.bounds, face.area, face.unevenness, instance, material.doubleSided});
    }
}

std::vector<SeenMirror> MirrorPlanes::seenBy(const gpu::View& view, const Instances& instances, const Zones& zones,
                                             uint32_t visibleZones, size_t limit) const {
    std::vector<SeenMirror> seen;
    const glm::dvec4 eye = view.worldFromView[view.orthographic != 0 ? 2 : 3];
    for (const Face& face : faces_) {
        const gpu::Instance& instance = instances.records()[face.instance];
        SeenMirror mirror{placed(face.plane, instance.worldFromMesh),
                          placed(face.plane, instance.previousWorldFromMesh)};
        const double side = glm::dot(mirror.plane, eye);
        if ((instance.nodeAndFlags & gpu::instanceHidden) != 0 || !(side > 0 || (face.doubleSided && side < 0)))
            continue;
        mirror.plane *= glm::sign(side);

        const glm::dmat4 worldFromMesh = glm::transpose(glm::dmat4(instance.worldFromMesh));
        const Box bounds = face.bounds.transformed(worldFromMesh);
        std::array<glm::dvec3, 8> corners{};
        uint32_t homes = zones.at(bounds.centre() + glm::dvec3(mirror.plane) * bounds.radius() / 8.0);
        for (size_t i = 0; i < corners.size(); ++i) {
            corners[i] = worldFromMesh *
                         glm::dvec4(glm::mix(face.bounds.min, face.bounds.max, glm::bvec3(i & 1, i & 2, i & 4)), 1);
            homes |= zones.at(corners[i]);
        }
        mirror.window = ScreenWindow::around(corners, view.clipFromWorld);
        if (mirror.window.empty() || (homes & visibleZones) == 0) continue;

        const glm::dvec3 point = worldFromMesh * glm::dvec4(glm::dvec3(face.plane) * -face.plane.w, 1);
        mirror.slack = (face.unevenness / face.bounds.radius() + 1e-6) * bounds.radius();
        const auto alike = std::ranges::find_if(seen, [&](const SeenMirror& other) {
            return inOnePlane(other.plane, mirror.plane, point, bounds.radius());
        });
        if (alike == seen.end()) {
            seen.push_back(mirror);
        } else {
            alike->window.grow(mirror.window);
            alike->slack =
                std::max(alike->slack, mirror.slack + std::abs(glm::dot(alike->plane, glm::dvec4(point, 1))));
        }
    }
    std::ranges::stable_sort(seen, std::greater(), [](const SeenMirror& mirror) {
        return glm::compMul(mirror.window.max - mirror.window.min);
    });
    seen.resize(std::min(seen.size(), limit));
    return seen;
}

}  // namespace woodward
