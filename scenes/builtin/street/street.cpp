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
