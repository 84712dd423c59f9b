#include "scenes/builtin/lettering.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/plan.hpp"
#include "scenes/builtin/street/trade.hpp"

namespace woodward::street {
namespace {

struct Blade {
    float letterHeight;
    glm::vec2 half;
};

Blade bladeOf(const Trade& trade) {
    constexpr std::array heights{0.55f, 0.38f, 0.68f};  // By style.
    const float letter = heights.at(size_t(trade.style));
    return {letter, letter * glm::vec2(0.85f, letterPitch(Writing::Down) * float(trade.sign.size()) / 2 + 0.35f)};
}

/// One side of the blade, with `place` taking it from the XY plane.
template <class Place>
void addFace(Model& model, Stage& stage, const Palette& palette, const Trade& trade, const Place& place) {
    const auto [letter, half] = bladeOf(trade);
    const glm::vec3 edge(half - 0.06f, 0);
    const auto panel = [&](float brightness) {
        model.add(stage.glow(trade.neon * brightness),
                  place(shapes::quad(-edge - glm::vec3(0, 0, 0.03f), {2 * edge.x, 0, 0}, {0, 2 * edge.y, 0})));
    };
    if (trade.style == SignStyle::Lightbox) {
        panel(2.5f);
        model.add(palette.rubber, place(lettering(trade.sign, letter, Writing::Down, 0.1f)));
        return;
    }
    panel(0.1f);  // What the tubes spill on it.
    model.add(stage.glow(trade.neon * neonRadiance), place(lettering(trade.sign, letter, Writing::Down)));
    for (const float side : {-1.0f, 1.0f}) {
        if (trade.style == SignStyle::Neon) {
            const glm::vec3 corner = side * edge;
            for (const glm::vec3 flip : {glm::vec3(-1, 1, 0), {1, -1, 0}})
                model.add(stage.glow(trade.neon * neonRadiance),
                          place(shapes::tube({corner, corner * flip}, 0.008f, 3)));
            continue;
        }
        const int bulbs = int(edge.y / 0.24f);
        for (int bulb = -bulbs; bulb <= bulbs; ++bulb) {
            const glm::vec3 centre(side * (edge.x - 0.04f), 0.23f * float(bulb), 0);
            model.add(stage.glow(warmWhite * 30.0f), place(shapes::sphere(centre, 0.03f, 3)));
        }
    }
}

}  // namespace

void addHangingSign(Stage& stage, const Palette& palette, uint32_t building, const glm::vec3& hook,
                    const Trade& trade) {
    const glm::vec2 half = bladeOf(trade).half;
    const glm::vec3 centre(0, -half.y - 0.15f, 0);
    const glm::vec3 halfSize(0.1f, half.y, half.x);
    Model model;
    model.add(palette.iron, shapes::box(centre - halfSize, centre + halfSize));
    model.add(palette.iron, shapes::tube({{0, 0, -hook.z}, {0, 0, half.x}}, 0.04f));
    model.add(palette.iron, shapes::tube({{0, 1, -hook.z}, {0, 0, half.x}}, 0.015f, 3));
    for (const float side : {-1.0f, 1.0f}) {
        const float z = side * 0.7f * half.x;
        model.add(palette.iron, shapes::tube({{0, -0.15f, z}, {0, 0, z}}, 0.02f));
        addFace(model, stage, palette, trade, [&](const Primitive& shape) {
            return shapes::placed(shape, centre + glm::vec3(side * 0.14f, 0, 0), side * quarterTurn);
        });
    }
    const uint32_t node = stage.place(stage.addMesh("hanging sign", std::move(model)), at(hook), building);
    stage.addLight(
        {.name = "neon", .color = trade.neon, .intensity = 16 * half.y, .range = 6 + 2 * half.y, .castsShadows = false},
        node, centre);
    stage.sway(node, {0, 0.04f}, 10);
}

}  // namespace woodward::street
