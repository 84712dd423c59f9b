#include <cmath>

#include "scenes/builtin/lettering.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/bodywork.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

/// An open steel truss under the track, which the haze beyond shows through.
void addViaduct(Stage& stage, const Palette& palette) {
    constexpr float reach = 52;
    constexpr float halfWidth = 1.6f;
    constexpr float low = railHeight - 1.9f;
    constexpr int bays = 7;  // From the middle to where the houses hide it.
    constexpr float bay = 1.7f;
    Model model;
    model.add(palette.iron, shapes::box({-reach, railHeight - 0.35f, -halfWidth}, {reach, railHeight, halfWidth}));
    for (const float x : {kerbX + 0.9f, 30.0f, reach - 1})
        addPair(model, palette.iron,
                shapes::box({x - 0.25f, 0, -halfWidth}, {x + 0.25f, railHeight, 0.5f - halfWidth}));
    for (const float yaw : {0.0f, 2 * quarterTurn}) {
        const auto strut = [&](const glm::vec2& from, const glm::vec2& to, float radius) {
            addPair(model, palette.iron,
                    shapes::placed(shapes::tube({{from, halfWidth}, {to, halfWidth}}, radius), {0, 0, 0}, yaw));
        };
        strut({0, low}, {reach, low}, 0.17f);
        strut({kerbX + 0.9f, 0}, {kerbX + 0.9f, low}, 0.26f);
        strut({kerbX + 0.9f, low - 1.7f}, {kerbX - 0.9f, low}, 0.12f);
        for (int i = 0; i < bays; ++i) {
            const float x = bay * float(i);
            strut({x, low}, {x + bay, railHeight}, 0.07f);
            strut({x + bay, low}, {x, railHeight}, 0.07f);
        }
        const glm::vec3 board(0, low + 0.15f, halfWidth + 0.2f);
        const glm::vec3 half(2.7f, 0.48f, 0.04f);
        model.add(palette.iron, shapes::placed(shapes::box(board - half, board + half), {0, 0, 0}, yaw));
        const Primitive name = shapes::placed(lettering("WOODWARD", 0.62f), board + glm::vec3(0, 0, 0.1f));
        model.add(stage.glow(warmWhite * 12.0f), shapes::placed(name, {0, 0, 0}, yaw));
    }
    stage.place(stage.addMesh("viaduct", std::move(model)), at({0, 0, railwayZ}));
}

Model coach(Stage& stage, const Palette& palette) {
    Model model;
    const Primitive body = hull(
        {{3.4f, 1.1f, 0.5f, 2.5f}, {3.1f, 1.3f, 0.35f, 2.8f}, {-3.1f, 1.3f, 0.35f, 2.8f}, {-3.4f, 1.1f, 0.5f, 2.5f}});
    model.add(palette.gloss, shapes::tinted(body, {0.08f, 0.09f, 0.1f}));
    for (const float z : {-2.1f, 2.1f}) model.add(palette.iron, shapes::box({-1, 0, z - 0.8f}, {1, 0.4f, z + 0.8f}));
    for (const float z : {-2.9f, -1.9f, -0.85f, 0.05f, 1.1f, 2.1f}) {
        const bool door = std::abs(z + 0.4f) < 0.5f;
        model.add(stage.glow(warmWhite * 2.4f), shapes::box({-1.32f, door ? 0.9f : 1.3f, z}, {1.32f, 2, z + 0.8f}));
    }
    return model;
}

}  // namespace

void addRailway(Stage& stage, const Palette& palette) {
    addViaduct(stage, palette);
    const uint32_t mesh = stage.addMesh("coach", coach(stage, palette));
    const uint32_t train = stage.addNode({.name = "train"});
    stage.animate(train, 128, [](double phase) {
        return at({34 * std::sin(glm::two_pi<double>() * (phase + 0.06)), railHeight, railwayZ}, quarterTurn);
    });
    for (int i = -2; i <= 2; ++i) {
        const uint32_t node = stage.place(mesh, at({0, 0, 6.9f * float(i)}), train);
        stage.addLight({.name = "coach", .color = warmWhite, .intensity = 20, .range = 6, .castsShadows = false}, node,
                       {0, 1.6f, 0});
    }
}

}  // namespace woodward::street
