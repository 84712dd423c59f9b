#include "scenes/import/primitive.hpp"

#include <algorithm>

#include "scenes/error.hpp"
#include "scenes/import/limits.hpp"
#include "scenes/import/tangents.hpp"

namespace woodward {
namespace {

void checkAttributes(const Primitive& primitive) {
    const size_t count = primitive.positions.size();
    const auto check = [&](const auto& values, std::string_view what) {
        if (!values.empty() && values.size() != count) {
            throw InputError("has {} positions but {} {}s", count, values.size(), what);
        }
        checkNumbers(values, what);
    };
    check(primitive.positions, "position");
    check(primitive.normals, "normal");
    check(primitive.tangents, "tangent");
    check(primitive.colors, "colour");
    for (const auto& uvs : primitive.uvSets) check(uvs, "texture coordinate");
    for (const MorphTarget& target : primitive.morphTargets) {
        check(target.positions, "morph position");
        check(target.normals, "morph normal");
        check(target.tangents, "morph tangent");
    }
    const uint32_t largest = std::ranges::max(primitive.indices);
    if (largest >= count) throw InputError("index {} is out of range for {} vertices", largest, count);
}

/// Exporters write zero normals for degenerate faces, and some write nothing else.
void repairNormals(Primitive& primitive) {
    std::vector<glm::vec3>& normals = primitive.normals;
    for (glm::vec3& normal : normals) normal = unitOr(normal, {});
    const auto zeros = size_t(std::ranges::count(normals, glm::vec3(0)));
    if (zeros == normals.size()) normals.clear();
    if (zeros == 0 || normals.empty()) return;

    std::vector<glm::dvec3> sums(normals.size(), glm::dvec3(0));
    for (size_t i = 0; primitive.topology == Topology::Triangles && i < primitive.indices.size(); ++i) {
        sums[primitive.indices[i]] += faceNormal(primitive, i - i % 3);
    }
    for (size_t i = 0; i < normals.size(); ++i) {
        if (normals[i] == glm::vec3(0)) normals[i] = unitOr(sums[i], {0, 1, 0});
    }
}

/// Tangents mean nothing without their normals. Those that are all unusable are dropped, and so made anew.
void repairTangents(Primitive& primitive) {
    if (primitive.normals.empty()) primitive.tangents.clear();
    bool anyUsable = false;
    for (size_t i = 0; i < primitive.tangents.size(); ++i) {
        glm::vec4& tangent = primitive.tangents[i];
        const glm::vec3 unit = unitOr(glm::vec3(tangent), {});
        const bool usable = glm::length(glm::cross(unit, primitive.normals[i])) > 1e-4f;
        tangent = glm::vec4(usable ? unit : perpendicular(primitive.normals[i]), tangent.w < 0 ? -1 : 1);
        anyUsable |= usable;
    }
    if (!anyUsable) primitive.tangents.clear();
    for (MorphTarget& target : primitive.morphTargets) {
        if (primitive.normals.empty()) target.normals.clear();
        if (primitive.tangents.empty()) target.tangents.clear();
    }
}

/// A vertex with no weight at all follows its first joint.
void normaliseWeights(std::span<JointWeight> weights) {
    double sum = 0;
    for (JointWeight& entry : weights) {
        if (!std::isfinite(entry.weight)) throw InputError("a joint weight is not a finite number");
        entry.weight = std::max(entry.weight, 0.0f);
        sum += entry.weight;
    }
    if (sum == 0) sum = weights[0].weight = 1;
    for (JointWeight& entry : weights) {
        entry.weight = float(entry.weight / sum);
        if (entry.weight == 0) entry.joint = 0;  // Unused places often hold rubbish.
    }
}

/// The UV set whose tangents a material needs, if it needs any.
std::optional<uint32_t> tangentUvSet(const Material& material) {
    for (const TextureSlot slot : {TextureSlot::Normal, TextureSlot::ClearcoatNormal, TextureSlot::Anisotropy}) {
        if (const auto& use = material.texture(slot)) return use->uvSet;
    }
    const bool needed =
        material.anisotropy > 0 || material.model == MaterialModel::Hair || material.model == MaterialModel::Eye;
    return needed ? std::optional<uint32_t>(0) : std::nullopt;
}

}  // namespace

void checkNumbers(std::span<const float> numbers, size_t perItem, std::string_view what) {
    const auto bad = std::ranges::find_if(numbers, [](float x) { return !(std::abs(x) <= float(maxMagnitude)); });
    if (bad == numbers.end()) return;
    throw InputError("{} {} holds {}, which is {}", what, size_t(bad - numbers.begin()) / perItem, *bad,
                     std::isfinite(*bad) ? "too large" : "not a finite number");
}

void finishPrimitive(Primitive& primitive, const Material& material) {
    primitive.indices.resize(primitive.indices.size() - primitive.indices.size() % size_t(primitive.topology));
    if (primitive.indices.empty()) return;
    checkAttributes(primitive);

    for (auto& uvs : primitive.uvSets) uvs.resize(primitive.positions.size(), glm::vec2(0));
    for (glm::vec4& color : primitive.colors) color = glm::clamp(color, 0.0f, 1.0f);
    for (size_t first = 0; first < primitive.jointWeights.size(); first += primitive.jointsPerVertex) {
        normaliseWeights(std::span(primitive.jointWeights).subspan(first, primitive.jointsPerVertex));
    }
    repairNormals(primitive);
    repairTangents(primitive);

    const std::optional<uint32_t> uvSet = tangentUvSet(material);
    if (!uvSet || *uvSet >= primitive.uvSets.size()) return;
    if (primitive.topology != Topology::Triangles || !primitive.tangents.empty()) return;
    if (primitive.normals.empty()) {
        const size_t corners = primitive.indices.size();
        Budget().charge(
            {corners, corners, primitive.uvSets.size(), primitive.jointsPerVertex, primitive.morphTargets.size()});
        addFlatNormals(primitive);
    }
    addTangents(primitive, *uvSet);
}

}  // namespace woodward
