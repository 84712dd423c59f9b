#include "renderer/geometry/deformed_bounds.hpp"

#include "scenes/animation/bounds.hpp"

namespace woodward {

DeformedBounds::DeformedBounds(const Primitive& primitive) : rest_(restBounds(primitive)) {
    for (size_t i = 0; i < primitive.jointWeights.size(); ++i) {
        const auto [joint, weight] = primitive.jointWeights[i];
        if (weight == 0) continue;
        if (joint >= byJoint_.size()) byJoint_.resize(joint + 1);
        byJoint_[joint].grow(primitive.positions[i / primitive.jointsPerVertex]);
    }
    for (const MorphTarget& target : primitive.morphTargets) {
        Box& moves = byTarget_.emplace_back(Box{glm::dvec3(0), glm::dvec3(0)});
        for (const glm::vec3& move : target.positions) moves.grow(move);
    }
}

Box DeformedBounds::in(const Pose& pose, uint32_t node, const glm::dmat4& worldFromMesh,
                       const WorldScale& world) const {
    Box moves{glm::dvec3(0), glm::dvec3(0)};
    for (size_t i = 0; i < byTarget_.size(); ++i) {
        const double weight = pose.morphWeights(node)[i];
        moves.min += glm::min(weight * byTarget_[i].min, weight * byTarget_[i].max);
        moves.max += glm::max(weight * byTarget_[i].min, weight * byTarget_[i].max);
    }
    const auto morphed = [&](const Box& box) { return Box{box.min + moves.min, box.max + moves.max}; };
    const std::optional<uint32_t> skinIndex = pose.scene().nodes[node].skin;
    if (byJoint_.empty() || !skinIndex) return morphed(rest_).transformed(worldFromMesh);

    // A skinned vertex lies between the places that its joints would each give it.
    const Skin& skin = pose.scene().skins[*skinIndex];
    Box bounds;
    for (size_t i = 0; i < byJoint_.size(); ++i) {
        const glm::dmat4 worldFromJoint = world.shifted(pose.worldFromNode(skin.joints[i]));
        bounds.grow(morphed(byJoint_[i]).transformed(worldFromJoint * glm::dmat4(skin.jointFromMesh[i])));
    }
    return bounds;
}

}  // namespace woodward
