#include "scenes/builtin/street/street.hpp"

#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

void addCameras(Stage& stage, uint32_t car) {
    stage.addCamera("crossing", {4, 1.05f, 7.3f}, {-4.9f, 5.1f, -30}, 41);
    // Along the road, up past the lamps and over the lanterns.
    stage.addCameraMove(
        "crane", {{4, 1.05f, 7.3f}, {3.9f, 2.3f, 1.5f}, {0.8f, 4.2f, -3.5f}, {0, 9, -3}, {1, 9.5f, 5}, {3, 4, 9}},
        {{-4.9f, 5.1f, -30}, {-12, 3.5f, -26}, {-5, 5, -34}, {0, 6, -40}, {-2, 3, -28}, {-2, 3, -28}}, 41);
    stage.addCamera("pavement", {-7.5f, 1.6f, -2.6f}, {-1.5f, 4, -26}, 46);
    stage.addCamera("rooftops", {2.5f, 11, 9}, {-2, 4.5f, -26}, 50);

    // Closer views, for the lessons.
    stage.addCamera("manhole", {3.7f, 0.85f, 4}, {2.3f, 0, 0.4f}, 30);
    stage.addCamera("steam", {-2.2f, 1.2f, -4}, {-3.8f, 1.6f, -10.5f}, 34);
    stage.addCamera("window", {8.1f, 1.6f, -22.3f}, {9.7f, 1.8f, -27}, 36);
    stage.addCamera("emblem", {-1.5f, 5, -9.5f}, {-9.2f, 6.8f, -17.2f}, 28);
    stage.addCamera("kerb", {4.4f, 1.1f, 4.6f}, {-2, -0.3f, -10}, 44);
    stage.addCamera("shop", {-4.4f, 1.7f, -9.6f}, {-9.5f, 1.9f, -14.8f}, 42);
    stage.addCamera("signs", {-2, 5, 0}, {-8, 7.4f, -14}, 32);
    stage.addCamera("car", {2.9f, 1.7f, -5.6f}, {4.5f, 0.7f, -11}, 30);
    stage.addCamera("mirror", {4.9f, 1.5f, -1.4f}, {8.1f, 1.5f, -5.2f}, 32);
    stage.addCamera("traffic", {-4.6f, 1.7f, 3.8f}, {0, 1.1f, 0.2f}, 38, car);
}

}  // namespace

Scene build() {
    Stage stage("street", loopSeconds);
    const Palette palette = makePalette(stage);
    addGround(stage, palette);
    addFurniture(stage, palette);
    addPeople(stage, palette);
    addBuildings(stage, palette);
    addLamps(stage, palette);
    const uint32_t car = addCars(stage, palette);
    addRailway(stage, palette);
    addDrones(stage, palette);
    addSkyline(stage, palette);
    addDecals(stage);
    addAir(stage, palette);

    addCameras(stage, car);

    Scene scene = std::move(stage).finish();
    scene.environment = nightSky();
    scene.settings = {{"exposure.ev", "0.45"},
                      {"tonemap.operator", "aces"},
                      {"fog.enabled", "true"},
                      {"fog.density", "0.0016"},
                      {"shadows.updates", "24"}};  // Its lamps only sway.
    return scene;
}

}  // namespace woodward::street
