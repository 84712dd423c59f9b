#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

/// A level rectangle around a point.
Primitive patch(const glm::vec3& centre, float width, float length) {
    return shapes::tiled(shapes::quad(centre + glm::vec3(-width, 0, length) / 2.0f, {width, 0, 0}, {0, 0, -length}));
}

void addMarkings(Model& ground, const Palette& palette) {
    constexpr float paintHeight = 0.003f;
    const auto paint = [&](float x, float z, float width, float length) {
        ground.add(palette.roadPaint, patch({x, paintHeight, z}, width, length));
    };
    for (const float z : {crossingZ, railwayZ}) {
        for (int stripe = -5; stripe <= 5; ++stripe) paint(1.05f * float(stripe), z, 0.5f, 3);
        paint(laneX, z + 2.8f, 2 * laneX, 0.3f);
        paint(-laneX, z - 2.8f, 2 * laneX, 0.3f);
    }
    for (const auto& [startZ, stretches] : {std::pair(-7.0f, 6), {railwayZ - 5, 4}}) {
        for (int stretch = 0; stretch < stretches; ++stretch) {
            const float z = startZ - 5.8f * (float(stretch) + 0.5f);
            paint(0, z, 0.14f, 2.8f);
            for (const float side : {-1.0f, 1.0f}) paint(side * 2 * laneX, z, 0.1f, 5.8f);
        }
    }
}

/// A raised pavement inside a kerb, between two corners in X and Z.
void addPavement(Model& ground, const Palette& palette, const glm::vec2& corner, const glm::vec2& opposite) {
    constexpr float kerbWidth = 0.22f;
    const glm::vec2 centre = (corner + opposite) / 2.0f;
    const glm::vec2 size = glm::abs(opposite - corner) - 2 * kerbWidth;
    ground.add(palette.stone, shapes::box({corner.x, 0, corner.y}, {opposite.x, kerbHeight - 0.01f, opposite.y}));
    ground.add(palette.paving, patch({centre.x, kerbHeight, centre.y}, size.x, size.y));
}

}  // namespace

void addGround(Stage& stage, const Palette& palette) {
    Model ground;
    ground.add(palette.asphalt, patch({0, 0, -90}, 300, 320));
    addMarkings(ground, palette);
    for (const float side : {-1.0f, 1.0f}) {
        addPavement(ground, palette, {side * kerbX, nearEndZ + 2}, {side * (facadeX + buildingDepth + 2), farEndZ - 2});
    }
    addPavement(ground, palette, {-38, farEndZ - squareDepth + 3}, {38, farEndZ - squareDepth - buildingDepth});
    addPavement(ground, palette, {-38, nearEndZ + squareDepth - 3}, {38, nearEndZ + squareDepth + buildingDepth});
    stage.place(stage.addMesh("ground", std::move(ground)));
}

}  // namespace woodward::street
