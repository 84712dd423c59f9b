#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/bodywork.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

constexpr glm::vec3 lampHook(0, 6.3f, 1.7f);
constexpr glm::vec3 lampBulb(0, -0.55f, 0);
constexpr glm::vec3 lanternCentre(0, -0.55f, 0);

/// Its arm reaches towards +Z.
Model lampPost(const Palette& palette) {
    Model model;
    model.add(palette.iron, shapes::lathe({{0.17f, 0}, {0.15f, 0.8f}, {0.08f, 1}, {0.055f, 5.4f}}, 8));
    model.add(
        palette.iron,
        shapes::tube({{0, 5.3f, 0}, {0, 5.9f, 0.05f}, {0, 6.35f, 0.35f}, {0, 6.55f, 0.85f}, {0, 6.5f, 1.35f}, lampHook},
                     0.045f, 5));
    return model;
}

Model lampHead(Stage& stage, const Palette& palette) {
    Model model;
    model.add(
        palette.iron,
        shapes::lathe({{0, -0.5f}, {0.38f, -0.5f}, {0.38f, -0.5f}, {0.26f, -0.32f}, {0.07f, -0.22f}, {0.02f, 0}}, 10));
    model.add(stage.glow(warmWhite * 80.0f), shapes::sphere(lampBulb, 0.13f, 8));
    return model;
}

/// It shines up the far square's mist, as a backdrop for everything in the street.
void addFloodlight(Stage& stage, float side) {
    constexpr glm::vec3 stand(0, 1, 0);
    const uint32_t mount = stage.addNode({.name = "floodlight mount", .transform = at({side * 15, 0, farEndZ - 16})});
    Light flood = spotLight("floodlight", coolWhite, 9000, 60, 0.8f);
    flood.castsShadows = false;
    stage.addLight(flood, mount, stand, {-side * 0.8f, 1, 0.1f});
    stage.sway(mount, {0.06f, 0.09f}, 7);
}

void addStreetLamps(Stage& stage, const Palette& palette) {
    const uint32_t post = stage.addMesh("lamp post", lampPost(palette));
    const uint32_t head = stage.addMesh("lamp head", lampHead(stage, palette));
    const auto stand = [&](float x, float z, float yaw) {
        const uint32_t node = stage.place(head, at(lampHook), stage.place(post, at({x, kerbHeight, z}, yaw)));
        stage.addLight({.name = "street lamp",
                        .type = LightType::Spot,
                        .color = warmWhite,
                        .intensity = 300,
                        .range = 16,
                        .innerConeAngle = 0.4f,
                        .outerConeAngle = 1.15f},
                       node, lampBulb);
        stage.sway(node, {0.06f, 0.09f}, 13);
    };
    for (const float side : {-1.0f, 1.0f}) {
        for (const float z : {-0.2f, -22.0f, -37.0f, -56.0f, -72.0f})
            stand(side * (kerbX + 0.6f), z + 2 * side, -side * quarterTurn);
        addFloodlight(stage, side);
        stand(side * 7, nearEndZ + squareDepth - 2.4f, 2 * quarterTurn);
    }
}

Model lantern(const Palette& palette, uint32_t paper) {
    Model model;
    model.add(paper, shapes::sphere(lanternCentre, 0.17f, 10));
    model.add(palette.iron, shapes::tube({lanternCentre * 1.75f, {0, 0, 0}}, 0.01f, 3));
    return model;
}

/// A cable between the facades, in the shape of a parabola.
struct Cable {
    float leftZ;
    float rightZ;
    float height;

    /// `share` runs from 0 at the left to 1 at the right.
    [[nodiscard]] glm::vec3 at(float share) const {
        constexpr float sag = 1.3f;
        return {glm::mix(-facadeX, facadeX, share), height - 4 * sag * share * (1 - share),
                glm::mix(leftZ, rightZ, share)};
    }
};

void addCable(Model& model, const Palette& palette, const Cable& cable) {
    constexpr int segments = 16;
    std::vector<glm::vec3> line;
    for (int i = 0; i <= segments; ++i) line.push_back(cable.at(float(i) / segments));
    model.add(palette.rubber, shapes::tube(line, 0.016f, 3));
}

void addLanterns(Stage& stage, const Palette& palette) {
    constexpr int lanternsPerCable = 7;
    const std::array meshes{stage.addMesh("red lantern", lantern(palette, palette.lanterns[0])),
                            stage.addMesh("orange lantern", lantern(palette, palette.lanterns[1]))};
    Model cables;
    for (const Cable& cable :
         {Cable{-22, -13, 9.4f}, {-23, -29, 8.6f}, {-38, -31, 10}, {-58, -54, 6.4f}, {-64, -70, 6.4f}}) {
        addCable(cables, palette, cable);
        for (int i = 0; i < lanternsPerCable; ++i) {
            const uint32_t node = stage.place(meshes.at(i % 2), at(cable.at(float(i + 1) / (lanternsPerCable + 1))));
            stage.addLight({.name = "lantern",
                            .color = lanternColors.at(i % 2),
                            .intensity = 5,
                            .range = 4.5f,
                            .castsShadows = false},
                           node, lanternCentre);
            stage.sway(node, {0.22f, 0.12f}, 15 + i % 3);
        }
    }
    for (const Cable& cable : {Cable{-4, -13, 13.5f}, {-22, -20, 13}, {-23, -30, 13.8f}, {-55, -54, 15}})
        addCable(cables, palette, cable);
    stage.place(stage.addMesh("cables", std::move(cables)));
}

}  // namespace

void addLamps(Stage& stage, const Palette& palette) {
    addStreetLamps(stage, palette);
    addLanterns(stage, palette);
}

}  // namespace woodward::street
