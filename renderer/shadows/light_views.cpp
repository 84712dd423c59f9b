#include "renderer/shadows/light_views.hpp"

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/component_wise.hpp>

namespace woodward {
namespace {

/// Past this angle from the axis, one map would spend most of its texels on the rim.
constexpr double widestCone = 1.05;

LightView wholeSceneView(glm::dmat4 worldFromLamp, const Box& extent) {
    worldFromLamp[3] = {0, 0, 0, 1};
    const Box box = extent.transformed(glm::affineInverse(worldFromLamp));
    const double margin = extent.radius() / 100;
    return {glm::translate(worldFromLamp, {box.centre().x, box.centre().y, box.min.z - margin}), gpu::parallelMap,
            std::max({box.halfSize().x, box.halfSize().y, margin}), 2 * (box.halfSize().z + margin)};
}

}  // namespace

Box LightView::bounds() const {
    if (kind == gpu::parallelMap) return Box{{-spread, -spread, 0}, {spread, spread, far}}.transformed(worldFromMap);
    const double half = 1.3 * spread * far;  // With the guard of a small map.
    Box box = Box{{-half, -half, far}, {half, half, far}}.transformed(worldFromMap);
    const glm::dvec3 apex(worldFromMap[3]);
    box.grow(apex);
    return {glm::max(box.min, apex - far), glm::min(box.max, apex + far)};
}

gpu::ShadowMap LightView::in(const AtlasTile& tile, float guard) const {
    const float half = float(tile.side) / 2;
    return {.mapFromWorld = affineRows(glm::affineInverse(worldFromMap)),
            .centre = tile.centre(),
            .halfSide = half,
            .scale = float(std::max(half - guard, half / 1.3f) / spread),
            .near = float(far * 1e-6),
            .far = float(far),
            .kind = kind,
            .strength = 1};
}

std::vector<LightView> viewsOf(const Light& light, const glm::dmat4& worldFromLamp, const Box& sceneExtent) {
    if (light.type == LightType::Directional) return {wholeSceneView(worldFromLamp, sceneExtent)};
    const double pastScene = glm::distance(glm::dvec3(worldFromLamp[3]), sceneExtent.centre()) + sceneExtent.radius();
    const double far =
        light.range && *light.range < pastScene ? *light.range : std::exp2(std::ceil(std::log2(pastScene)));
    if (light.type == LightType::Projector)
        return {{worldFromLamp, gpu::parallelMap, glm::compMax(light.halfSize), far}};
    if (light.type == LightType::Spot && light.outerConeAngle <= widestCone) {
        return {{worldFromLamp, gpu::coneMap, std::max(std::tan(double(light.outerConeAngle)), 1e-4), far}};
    }
    // A point light that only turns keeps its maps.
    const glm::dmat4 frame =
        light.type == LightType::Point ? glm::translate(glm::dmat4(1), glm::dvec3(worldFromLamp[3])) : worldFromLamp;
    std::vector<LightView> faces;
    for (const int axis : {2, 0, 1}) {
        for (const double sign : {1.0, -1.0}) {
            faces.push_back({{sign * frame[(axis + 1) % 3], frame[(axis + 2) % 3], sign * frame[axis], frame[3]},
                             gpu::cubeMap,
                             1,
                             far});
        }
    }
    return faces;
}

}  // namespace woodward
