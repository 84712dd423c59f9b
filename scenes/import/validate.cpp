#include "scenes/import/validate.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "scenes/import/context.hpp"
#include "scenes/import/limits.hpp"
#include "scenes/import/primitive.hpp"
#include "scenes/import/ranges.hpp"

namespace woodward {
namespace {

/// The materials with every animated field at 1, which shows the features that a clip can turn on.
std::vector<Material> materialsAtFullUse(const Scene& scene) {
    constexpr std::array<float, 4> ones{1, 1, 1, 1};
    std::vector<Material> materials = scene.materials;
    for (const Clip& clip : scene.clips) {
        for (const Channel& channel : clip.channels) {
            if (const auto* field = std::get_if<FieldTarget<Material>>(&channel.target)) {
                field->assign(materials[field->index], ones);
            }
        }
    }
    return materials;
}

void finishPrimitives(Scene& scene) {
    const std::vector<Material> materials = materialsAtFullUse(scene);
    forEachInParallel(scene.meshes.size(), [&](size_t index) {
        Mesh& mesh = scene.meshes[index];
        forEachInParallel(mesh.primitives.size(), [&](size_t part) {
            within(label("mesh", index, mesh.name) + ", " + label("primitive", part),
                   [&] { finishPrimitive(mesh.primitives[part], materials[mesh.primitives[part].material]); });
        });
        std::erase_if(mesh.primitives, [](const Primitive& primitive) { return primitive.indices.empty(); });
    });
}

/// What each placement of a mesh needs.
struct MeshNeeds {
    size_t joints = 0;
    size_t morphWeights = 0;
    size_t deformedVertices = 0;
};

MeshNeeds surveyMesh(Mesh& mesh, Budget& budget) {
    MeshNeeds needs;
    for (const Primitive& primitive : mesh.primitives) {
        needs.morphWeights = std::max(needs.morphWeights, primitive.morphTargets.size());
        for (const JointWeight& entry : primitive.jointWeights)
            needs.joints = std::max<size_t>(needs.joints, entry.joint + size_t(1));
    }
    for (Primitive& primitive : mesh.primitives) {
        const size_t targets = primitive.morphTargets.empty() ? 0 : needs.morphWeights;
        budget.charge({primitive.positions.size(), primitive.indices.size(), primitive.uvSets.size(),
                       primitive.jointsPerVertex, targets});
        primitive.morphTargets.resize(targets);
        if (primitive.jointsPerVertex > 0 || targets > 0) needs.deformedVertices += primitive.positions.size();
    }
    return needs;
}

void checkPlacement(Node& node, Scene& scene, std::span<const MeshNeeds> meshNeeds, Budget& budget) {
    if (node.mesh && scene.meshes[*node.mesh].primitives.empty()) node.mesh.reset();
    const MeshNeeds needs = node.mesh ? meshNeeds[*node.mesh] : MeshNeeds{};
    budget.charge(Resource::MorphValues, needs.morphWeights);
    node.morphWeights.resize(needs.morphWeights);
    checkNumbers(node.morphWeights, "morph weight");
    if (needs.joints == 0) node.skin.reset();
    if (!node.mesh) {
        node.instances.clear();
        return;
    }
    checkNumbers(node.instances, "instance");
    if (node.skin && needs.joints > scene.skins[*node.skin].joints.size()) {
        throw InputError("its mesh uses joint {}, but skin {} has {} joints", needs.joints - 1, *node.skin,
                         scene.skins[*node.skin].joints.size());
    }
    if (node.skin && !node.instances.empty()) {
        scene.warnings.emplace_back("a node with both a skin and instances is drawn once");
        node.instances.clear();
    }
    if (node.skin) budget.charge(Resource::Joints, scene.skins[*node.skin].joints.size());
    const size_t copies = std::max<size_t>(node.instances.size(), 1);
    budget.charge(Resource::Instances, scene.meshes[*node.mesh].primitives.size(), copies);
    budget.charge(Resource::Vertices, needs.deformedVertices, 2);  // As it is now, and as it was a frame ago.
}

glm::dmat4 parentFromNode(Node& node) {
    if (node.matrix) return *(node.matrix = glm::dmat4(glm::dmat4x3(*node.matrix)));  // Affine, exactly.
    Transform& transform = node.transform;
    transform.rotation = glm::normalize(transform.rotation);  // Zero becomes the identity.
    if (!(glm::length(transform.rotation) > 0.5)) throw InputError("its rotation is not a finite quaternion");
    return glm::scale(glm::translate(glm::dmat4(1), transform.translation) * glm::mat4_cast(transform.rotation),
                      transform.scale);
}

void checkMatrix(const glm::dmat4& matrix) {
    for (int column = 0; column < 4; ++column) {
        if (!glm::all(glm::lessThanEqual(glm::abs(matrix[column]), glm::dvec4(maxMagnitude)))) {
            throw InputError("its transform is not finite, or reaches past {:g}", maxMagnitude);
        }
    }
}

void checkNodes(Draft& draft) {
    Scene& scene = draft.scene;
    Budget budget;
    std::vector<MeshNeeds> needs(scene.meshes.size());
    for (size_t i = 0; i < needs.size(); ++i) {
        needs[i] = within(label("mesh", i, scene.meshes[i].name), [&] { return surveyMesh(scene.meshes[i], budget); });
    }
    std::vector<glm::dmat4> worldFromNode(scene.nodes.size());
    for (size_t i = 0; i < scene.nodes.size(); ++i) {
        Node& node = scene.nodes[i];
        within(label("node", draft.nodeNumbers.empty() ? i : draft.nodeNumbers[i], node.name), [&] {
            const glm::dmat4 local = parentFromNode(node);
            worldFromNode[i] = node.parent ? worldFromNode[*node.parent] * local : local;
            checkMatrix(local);
            checkMatrix(worldFromNode[i]);
            checkPlacement(node, scene, needs, budget);
        });
    }
}

void checkCurve(const Curve& curve) {
    checkNumbers(curve.times, "time");
    checkNumbers(curve.values, "value");
    if (curve.times.empty()) throw InputError("has no keys");
    if (!std::ranges::is_sorted(curve.times)) throw InputError("its times go backwards");
    const size_t needed =
        curve.times.size() * curve.width * (curve.interpolation == Interpolation::CubicSpline ? 3 : 1);
    if (curve.values.size() != needed) {
        throw InputError("has {} numbers, but its {} keys need {}", curve.values.size(), curve.times.size(), needed);
    }
}

void normaliseRotations(Curve& curve) {
    const bool cubic = curve.interpolation == Interpolation::CubicSpline;
    for (size_t first = cubic ? 4 : 0; first < curve.values.size(); first += cubic ? 12 : 4) {
        float* key = &curve.values[first];
        const glm::quat unit(glm::normalize(glm::dquat(key[3], key[0], key[1], key[2])));
        std::ranges::copy(std::array{unit.x, unit.y, unit.z, unit.w}, key);
    }
}

void checkClip(Clip& clip, std::vector<Node>& nodes) {
    for (size_t i = 0; i < clip.curves.size(); ++i) {
        within(label("curve", i), [&] { checkCurve(clip.curves[i]); });
        clip.duration = std::max<double>(clip.duration, clip.curves[i].times.back());
    }
    std::erase_if(clip.channels, [&](const Channel& channel) {
        const auto* target = std::get_if<NodeTarget>(&channel.target);
        return target && target->property == NodeProperty::MorphWeights && nodes[target->node].morphWeights.empty();
    });
    std::vector<bool> normalised(clip.curves.size());
    for (const Channel& channel : clip.channels) {
        const auto* target = std::get_if<NodeTarget>(&channel.target);
        if (target == nullptr) continue;
        Node& node = nodes[target->node];
        Curve& curve = clip.curves[channel.curve];
        if (target->onlyWeight >= node.morphWeights.size()) {
            throw InputError("curve {} animates morph weight {}, for a mesh with {} targets", channel.curve,
                             *target->onlyWeight, node.morphWeights.size());
        }
        if (target->property == NodeProperty::MorphWeights && !target->onlyWeight &&
            curve.width != node.morphWeights.size()) {
            throw InputError("curve {} has {} morph weights a key, for a mesh with {} targets", channel.curve,
                             curve.width, node.morphWeights.size());
        }
        if (target->property == NodeProperty::Rotation && !normalised[channel.curve]) {
            normaliseRotations(curve);
            normalised[channel.curve] = true;
        }
        if (target->property <= NodeProperty::Scale && node.matrix) {
            node.transform = decompose(*node.matrix);
            node.matrix.reset();
        }
    }
}

void checkLightsAndCameras(Scene& scene) {
    for (Light& light : scene.lights) {
        if (light.range && !(*light.range > 0)) light.range.reset();  // Some exporters write 0 for no range.
        clampToRanges(light);
        light.innerConeAngle = std::min(light.innerConeAngle, light.outerConeAngle);
    }
    for (size_t i = 0; i < scene.cameras.size(); ++i) {
        Camera& camera = scene.cameras[i];
        if (camera.projection == Projection::Perspective && !(camera.near > 0)) camera.near = 1e-3f;
        clampToRanges(camera);
        if (camera.far && *camera.far <= camera.near) {
            throw InputError("{}: its far plane is not beyond its near plane", label("camera", i, camera.name));
        }
    }
}

}  // namespace

void dropUnplacedMeshes(Scene& scene) {
    std::vector<bool> placed(scene.meshes.size());
    for (const Node& node : scene.nodes) {
        if (node.mesh) placed[*node.mesh] = true;
    }
    std::vector<Mesh> kept;
    std::vector<uint32_t> numbers(placed.size());
    for (size_t i = 0; i < placed.size(); ++i) {
        numbers[i] = kept.size();
        if (placed[i]) kept.push_back(std::move(scene.meshes[i]));
    }
    scene.meshes = std::move(kept);
    for (Node& node : scene.nodes) {
        if (node.mesh) node.mesh = numbers[*node.mesh];
    }
}

void checkFixtureTotals(const Scene& scene) {
    const size_t others = scene.decals.size() + scene.probes.size() + scene.zones.size();
    if (scene.lights.size() + others > maxLights) {
        throw InputError("the scene has {} lights{}, and the limit is {}", scene.lights.size() + others,
                         others > 0 ? ", decals, probes and zones" : "", maxLights);
    }
    size_t particles = 0;
    for (const Emitter& emitter : scene.emitters) particles += emitter.count;
    if (particles > maxParticles) {
        throw InputError("the scene's emitters have {} particles, and the limit is {}", particles, maxParticles);
    }
}

void validate(Draft& draft) {
    Scene& scene = draft.scene;
    for (Material& material : scene.materials) clampToRanges(material);
    checkFixtureTotals(scene);
    checkLightsAndCameras(scene);
    for (size_t i = 0; i < scene.skins.size(); ++i) {
        within(label("skin", i), [&] { checkNumbers(scene.skins[i].jointFromMesh, "inverse bind matrix"); });
        for (glm::mat4& matrix : scene.skins[i].jointFromMesh) matrix = glm::mat4(glm::mat4x3(matrix));
    }
    finishPrimitives(scene);
    checkNodes(draft);
    dropUnplacedMeshes(scene);
    for (size_t i = 0; i < scene.clips.size(); ++i) {
        within(label("animation", i, scene.clips[i].name), [&] { checkClip(scene.clips[i], scene.nodes); });
    }
}

}  // namespace woodward
