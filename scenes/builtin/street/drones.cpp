#include <cmath>

#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/bodywork.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {

void addDrones(Stage& stage, const Palette& palette) {
    constexpr glm::vec3 searchlight(0, -0.16f, -0.2f);
    constexpr glm::vec3 beacon(0, 0.2f, 0.15f);
    Model model;
    const Primitive body =
        hull({{0.4f, 0.1f, -0.04f, 0.05f}, {0.1f, 0.22f, -0.12f, 0.14f}, {-0.4f, 0.14f, -0.08f, 0.04f}});
    model.add(palette.gloss, shapes::tinted(body, glm::vec3(0.05f)));
    for (const float z : {-0.42f, 0.42f}) {
        addPair(model, palette.iron, shapes::tube({{0, 0, z / 3}, {0.48f, 0.06f, z}}, 0.03f));
        addPair(model, palette.iron, shapes::cylinder({0.48f, 0.05f, z}, {0.48f, 0.12f, z}, 0.24f, 10));
    }
    model.add(stage.glow(coolWhite * 60.0f), shapes::sphere(searchlight, 0.08f, 6));
    model.add(stage.glow(red * 9.0f), shapes::sphere(beacon, 0.06f, 6));
    const uint32_t mesh = stage.addMesh("drone", std::move(model));

    for (const glm::dvec3 beat : {glm::dvec3(0, 11, -20), {0, 13, -30}, {0, 11, -64}}) {
        const uint32_t drone = stage.place(mesh);
        stage.animate(drone, 128, [&](double phase) {
            const double angle = glm::two_pi<double>() * phase + beat.z;
            const glm::dvec3 offset(4.5 * std::sin(2 * angle), 0.4 * std::sin(5 * angle), 9 * std::sin(angle));
            return Transform{beat + offset, glm::dquat(glm::dvec3(0.12 * std::sin(3 * angle), 2 * angle, 0))};
        });
        stage.addLight(spotLight("searchlight", coolWhite, 5000, 18, 0.16f), drone, searchlight, {0, -1, -0.45f});
        if (beat.z < railwayZ) continue;  // Too far for its beacon to light anything in view.
        stage.addLight({.name = "beacon", .color = red, .intensity = 3, .range = 3, .castsShadows = false}, drone,
                       beacon);
    }
}

}  // namespace woodward::street
