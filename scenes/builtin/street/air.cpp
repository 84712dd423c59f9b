// What fills the street without being part of it: rain, steam, mist, a beam of light, and the probes.
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

void addRain(Stage& stage) {
    constexpr float speed = 9;
    const auto shower = [&](const glm::vec3& centre, float halfWidth, float halfLength, uint32_t count) {
        stage.scene().emitters.push_back({.box = stage.addBox("rain", centre, {halfWidth, 0.2f, halfLength}),
                                          .kind = ParticleKind::Rain,
                                          .count = count,
                                          .lifetime = centre.y / speed,
                                          .velocity{0.5f, -speed, 0.2f},
                                          .spread = 0.3f,
                                          .radius{0.0012f, 0.0012f},
                                          .color{0.8f, 0.85f, 0.9f, 0.4f}});
    };
    // Far drops are thinner than a pixel, so more of them fall near the cameras.
    shower({0, 9, 0}, facadeX - 1, 7, 10'000);
    shower({0, 15, -13}, facadeX - 1, 20, 10'000);
}

void addSteam(Stage& stage) {
    for (const glm::vec2& hole : std::span(manholes).first(2)) {
        stage.scene().emitters.push_back({.box = stage.addBox("steam", {hole.x, 0.1f, hole.y}, {0.25f, 0.05f, 0.25f}),
                                          .count = 40,
                                          .lifetime = 4,
                                          .velocity{0, 0.7f, 0},
                                          .spread = 0.15f,
                                          .acceleration{0.12f, 0, 0.04f},
                                          .radius{0.2f, 1.3f},
                                          .color{0.9f, 0.9f, 0.9f, 0.24f}});
    }
}

/// A triangle in a broken ring.
ByteImage emblemImage() {
    return paintImage(256, [](const glm::vec2& uv) {
        const glm::vec2 point = 2.0f * uv - 1.0f;
        const auto line = [](float distance, float halfWidth) {
            return ramp(0.012f, -0.012f, std::abs(distance) - halfWidth);
        };
        const float triangle = std::max(0.866f * std::abs(point.x) - 0.5f * point.y, point.y);
        const float ring = line(glm::length(point) - 0.88f, 0.05f) * (1 - line(point.x, 0.05f));
        const float light = std::max({ring, line(triangle - 0.3f, 0.045f), 0.55f * line(triangle, 0.17f)});
        return glm::vec4(glm::vec3(0.35f, 0.85f, 1) * light, 1);
    });
}

void addProjector(Stage& stage, const Palette& palette) {
    constexpr glm::vec3 source(-1, 8.6f, -12.6f);
    constexpr glm::vec3 target(0.3f - facadeX, 7.1f, -17.2f);
    constexpr glm::vec3 halfScreen(0.04f, 1.5f, 1.8f);
    Model screen;
    screen.add(palette.matte,
               shapes::tinted(shapes::box(target - halfScreen, target + halfScreen), {0.04f, 0.09f, 0.11f}));
    stage.place(stage.addMesh("screen", std::move(screen)));
    constexpr glm::vec3 rod(0, 1.5f, 0);
    const uint32_t mount = stage.addNode({.name = "projector mount", .transform = at(source + rod)});
    stage.addLight({.name = "projector",
                    .type = LightType::Projector,
                    .intensity = 70,
                    .range = glm::distance(source, target) + 3,
                    .halfSize{1.15f, 1.1f},
                    .image = stage.addImage(emblemImage())},
                   mount, -rod, target - source);
    stage.sway(mount, {0.012f, 0.014f}, 12);
}

/// A probe sees from its middle, so each box reaches as far below the road as above it.
void addProbes(Stage& stage) {
    constexpr float eyeHeight = 1;
    constexpr float halfHeight = 24;
    const auto fill = [&](const glm::vec2& corner, const glm::vec2& opposite, const glm::ivec2& count) {
        const glm::vec2 step = (opposite - corner) / glm::vec2(count);
        const glm::vec2 half = glm::abs(step) / 2.0f;
        for (int i = 0; i < count.x * count.y; ++i) {
            const glm::vec2 middle = corner + step * (glm::vec2(i % count.x, i / count.x) + 0.5f);
            stage.scene().probes.push_back(
                {stage.addBox("probe", {middle.x, eyeHeight, middle.y}, {half.x, halfHeight, half.y}), 0.4f});
        }
    };
    fill({-facadeX, nearEndZ}, {facadeX, farEndZ}, {1, 8});
    for (const float side : {-1.0f, 1.0f}) {
        fill({side * facadeX, railwayZ - alleyHalfWidth}, {side * (facadeX + buildingDepth), railwayZ + alleyHalfWidth},
             {1, 1});
    }
    fill({-33, nearEndZ}, {33, nearEndZ + squareDepth}, {3, 1});
    fill({-33, farEndZ}, {33, farEndZ - squareDepth}, {3, 1});
}

}  // namespace

void addAir(Stage& stage, const Palette& palette) {
    addRain(stage);
    addSteam(stage);
    addProjector(stage, palette);
    addProbes(stage);
    // Mist that is blue and begins beyond the crossing, so that what is near stays dark and warm against it.
    stage.scene().fogVolumes.push_back({.box = stage.addBox("mist", {0, 0, -125}, {120, 60, 122}),
                                        .density = 0.009f,
                                        .albedo{0.3f, 0.72f, 1},
                                        .edge = 0.15f});
}

}  // namespace woodward::street
