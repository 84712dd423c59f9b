#include "scenes/builtin/street/figure.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {

void addPeople(Stage& stage, const Palette& palette) {
    // The first camera's subject waits between the lanes for the cars to pass. Hers is the one umbrella with a colour.
    const Figure subject{.cloth{0.03f, 0.033f, 0.04f}, .stride = 0.3f, .umbrella{{0.6f, 0.015f, 0.012f}}, .sides = 24};
    stage.place(stage.addMesh("subject", figure(palette, subject)), at({0, 0, crossingZ + 0.6f}, -0.85f * quarterTurn));

    const auto mesh = [&](const Figure& who) { return stage.addMesh("pedestrian", figure(palette, who)); };
    const std::array meshes{
        mesh({.cloth{0.02f, 0.024f, 0.035f}, .umbrella = glm::vec3(0.012f)}),
        mesh({.cloth{0.13f, 0.09f, 0.055f}, .hem = 0.62f, .stride = 0.35f, .umbrella = glm::vec3(0.02f)}),
        mesh({.cloth{0.035f, 0.03f, 0.028f}, .hem = 0.82f, .stride = 0.2f})};
    size_t count = 0;
    // X, Z, and quarter turns.
    for (const glm::vec3 spot : {glm::vec3(7, -5.2f, -1.2f),
                                 {-7.3f, -8.4f, 0.1f},
                                 {7.9f, -15, 1.9f},
                                 {-8.2f, -16, -1.2f},
                                 {7.5f, -14.6f, 2},
                                 {-7.9f, -26, 0},
                                 {7.2f, railwayZ + 3, -1}}) {
        stage.place(meshes.at(count++ % meshes.size()), at({spot.x, kerbHeight, spot.y}, spot.z * quarterTurn));
    }
}

}  // namespace woodward::street
