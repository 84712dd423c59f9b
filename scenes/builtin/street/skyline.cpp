#include <cmath>

#include "scenes/builtin/environment.hpp"
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"
#include "scenes/builtin/street/textures.hpp"

namespace woodward::street {
namespace {

struct Tower {
    float x;
    float z;
    float width;
    float height;
};

/// Three tiers, each narrower than the one below, under a lit crown and a mast.
void addTower(Model& model, Stage& stage, const Palette& palette, const Tower& tower, Random& random) {
    constexpr glm::vec2 windowSize(0.8f, 1.6f);
    const glm::vec3 foot(tower.x, 0, tower.z);
    const float yaw = random.between(-0.5f, 0.5f);
    const auto slab = [&](float width, float from, float to) {
        return shapes::box({-width / 2, from, -width / 2}, {width / 2, to, width / 2});
    };
    const float shift = random.between(0, 1);
    float level = 0;
    for (const glm::vec2 tier : {glm::vec2(1, 0.72f), {0.8f, 0.92f}, {0.55f, 1}}) {
        Primitive walls = shapes::tiled(slab(tower.width * tier.x, level, tower.height * tier.y));
        for (glm::vec2& uv : walls.uvSets[0]) uv = uv / (windowSize * float(towerFloors)) + shift;
        model.add(palette.towers, shapes::placed(walls, foot, yaw));
        level = tower.height * tier.y;
    }
    const glm::vec3 crown = random.oneOf(std::array{warmWhite, coolWhite});
    model.add(stage.glow(crown * 1.2f), shapes::placed(slab(tower.width * 0.4f, level, level + 2.6f), foot, yaw));
    for (const float x : {-0.2f, -0.1f, 0.0f, 0.1f, 0.2f}) {
        const glm::vec3 fin(x * tower.width, level, 0.22f * tower.width);
        const Primitive slat = shapes::box(fin - glm::vec3(0.4f, 0, 0),
                                           fin * glm::vec3(1, 1, -1) + glm::vec3(0.4f, 4.5f - 8 * std::abs(x), 0));
        model.add(palette.iron, shapes::placed(slat, foot, yaw));
    }
    const glm::vec3 tip = foot + glm::vec3(0, level * 1.14f, 0);
    model.add(palette.iron, shapes::tube({foot + glm::vec3(0, level, 0), tip}, 0.18f));
    model.add(stage.glow(red * 9.0f), shapes::sphere(tip, 0.4f, 6));
}

}  // namespace

void addSkyline(Stage& stage, const Palette& palette) {
    Random random(5);
    Model model;
    for (const Tower& tower : {Tower{-7, -215, 22, 98},
                               {-30, -165, 20, 66},
                               {15, -150, 17, 52},
                               {-52, -205, 24, 92},
                               {36, -200, 24, 80},
                               {-20, -235, 26, 58},
                               {66, -150, 24, 62},
                               {-80, -140, 26, 70},
                               {85, -70, 26, 74},
                               {-90, -20, 24, 60},
                               {70, 45, 22, 56},
                               {-55, 52, 20, 64}}) {
        addTower(model, stage, palette, tower, random);
    }
    stage.place(stage.addMesh("skyline", std::move(model)));
}

FloatImage nightSky() {
    constexpr glm::vec3 zenith(0.04f, 0.1f, 0.17f);
    constexpr glm::vec3 haze(0.2f, 0.55f, 0.72f);
    constexpr glm::vec3 cloud(0.12f, 0.18f, 0.22f);
    constexpr glm::vec3 ground(0.05f, 0.1f, 0.13f);
    const TilingNoise clouds(4, 5, 9);
    return paintEnvironment(512, [&](const glm::vec3& direction) {
        const float rise = std::abs(direction.y);
        const float cover =
            glm::smoothstep(0.4f, 0.75f, clouds(glm::vec2(direction.x, direction.z) * (0.4f / (rise + 0.25f))));
        // Nothing shades the sky's light, so it is kept low where the buildings would hide it.
        const float open = 1 - 0.6f * direction.x * direction.x;
        const glm::vec3 sky =
            open * (glm::mix(zenith, haze, std::exp(-3.5f * rise)) + cover * cloud * (1 - 0.6f * rise));
        return glm::mix(ground, sky, glm::smoothstep(-0.1f, 0.02f, direction.y));
    });
}

}  // namespace woodward::street
