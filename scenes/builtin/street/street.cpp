#include "scenes/builtin/street/street.hpp"

#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {

Scene build() {
    Stage stage("street", loopSeconds);
    const Palette palette = makePalette(stage);
    addGround(stage, palette);
    addFurniture(stage, palette);
    addPeople(stage, palette);
    addBuildings(stage, palette);
    addLamps(stage, palette);
    addVehicles(stage, palette);
    addSkyline(stage, palette);
    addDecals(stage);
    addAir(stage, palette);

    stage.addCamera("crossing", {3.5f, 1.4f, 6}, {-4, 4.4f, -30}, 48);
    stage.addCamera("pavement", {-7.3f, 1.65f, 0.5f}, {1.5f, 4, -24}, 50);
    stage.addCamera("rooftops", {2.5f, 11, 9}, {-2, 4.5f, -26}, 50);
    stage.addCamera("junction", {1, 6, 3}, {-5, 0, -5}, 40);
    stage.addCamera("kerb", {4.4f, 0.6f, 5}, {-2, 1.4f, -14}, 45);
    stage.addCamera("shop", {-3.5f, 1.6f, 0}, {-9.5f, 1.8f, -7}, 42);
    stage.addCamera("signs", {-2, 5, 0}, {-8, 7, -14}, 36);
    stage.addCamera("car", {-1.5f, 1.5f, -5.5f}, {-4.8f, 0.7f, -10.5f}, 34);
    stage.addCamera("mirror", {4.5f, 1.5f, -1}, {8.4f, 1.4f, -5}, 36);
    stage.addCamera("traffic", {-3, 1.2f, -2}, {1.8f, 1, -6}, 42);

    Scene scene = std::move(stage).finish();
    scene.environment = nightSky();
    scene.settings = {{"exposure.compensation", "-0.8"},
                      {"tonemap.operator", "aces"},
                      {"fog.enabled", "true"},
                      {"fog.density", "0.001"},
                      {"shadows.updates", "24"}};  // Its lamps only sway.
    return scene;
}

}  // namespace woodward::street
