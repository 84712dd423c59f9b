#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/figure.hpp"
#include "scenes/builtin/street/plan.hpp"
#include "scenes/builtin/street/trade.hpp"

namespace woodward::street {
namespace {

constexpr glm::vec3 darkWood(0.05f, 0.025f, 0.012f);

/// Shelves of goods that run from x = 0 to `length` against a wall at z = 0.
Primitive shelves(float length, Random& random) {
    constexpr std::array<glm::vec3, 6> wrappers{{{0.12f, 0.03f, 0.02f},
                                                 {0.2f, 0.13f, 0.05f},
                                                 {0.03f, 0.05f, 0.06f},
                                                 {0.35f, 0.32f, 0.27f},
                                                 {0.06f, 0.04f, 0.025f},
                                                 {0.02f, 0.02f, 0.022f}}};
    Primitive all;
    for (const float y : {1.0f, 1.55f, 2.1f}) {
        shapes::append(all, shapes::tinted(shapes::box({0, y - 0.05f, 0}, {length, y, 0.35f}), {0.1f, 0.06f, 0.04f}));
        float x = 0.1f;
        while (x < length - 0.4f) {
            const glm::vec2 size{random.between(0.1f, 0.34f), random.between(0.15f, 0.42f)};
            const Primitive packet = shapes::quad({x, y, 0.28f}, {size.x, 0, 0}, {0, size.y, 0});
            shapes::append(all, shapes::tinted(packet, random.oneOf(wrappers)));
            x += size.x + random.between(0.01f, 0.1f);
        }
    }
    return all;
}

void addStock(Model& model, const Palette& palette, float width, Random& random) {
    const float side = roomDepth - 0.6f;
    model.add(palette.matte, shapes::placed(shelves(width - 2, random), {1, 0, -roomDepth}));
    model.add(palette.matte, shapes::placed(shelves(side, random), {pillarWidth - 0.1f, 0, -0.4f}, quarterTurn));
    model.add(palette.matte,
              shapes::placed(shelves(side, random), {width - pillarWidth + 0.1f, 0, -0.4f - side}, -quarterTurn));
    model.add(palette.gloss, shapes::tinted(shapes::box({width * 0.3f, 0, -2}, {width * 0.6f, 1.1f, -1.4f}), darkWood));
}

/// A long bar under a row of shades, with stools, between slatted walls.
void addCounter(Model& model, Stage& stage, const Palette& palette, float width, Random& random) {
    model.add(palette.matte, shapes::placed(shelves(width - 2, random), {1, 0.25f, -roomDepth}));
    const auto wood = [&](const glm::vec3& corner, const glm::vec3& opposite) {
        model.add(palette.gloss, shapes::tinted(shapes::box(corner, opposite), darkWood));
    };
    wood({1.4f, 0, -2.2f}, {width - 2.4f, 1.15f, -1.7f});
    wood({0.4f, 2.85f, -roomDepth}, {width - 0.4f, openingHeight + 0.08f, -0.3f});
    for (const float x : {pillarWidth - 0.1f, width - pillarWidth + 0.1f}) {
        wood({x - 0.06f, 0, -roomDepth}, {x + 0.06f, 1.25f, -0.3f});
        for (int slat = 0; slat < 9; ++slat) {
            const float z = -0.5f - 0.3f * float(slat);
            wood({x - 0.04f, 1.25f, z - 0.03f}, {x + 0.04f, 2.85f, z + 0.03f});
        }
    }
    for (int i = 0; i < 5; ++i) {
        const float x = glm::mix(1.5f, width - 1.5f, float(i) / 4);
        wood({x - 0.3f, 0.78f, -1.5f}, {x + 0.05f, 0.85f, -1.15f});
        model.add(palette.iron, shapes::tube({{x - 0.12f, 0, -1.32f}, {x - 0.12f, 0.8f, -1.32f}}, 0.03f, 3));
        if (i == 2) continue;  // The shop's own lamp hangs here.
        model.add(palette.iron,
                  shapes::placed(shapes::lathe({{0.2f, 2.2f}, {0.01f, 2.38f}, {0.01f, 2.9f}}, 6), {x, 0, -1}));
        model.add(stage.glow(warmWhite * 30.0f), shapes::sphere({x, 2.18f, -1}, 0.07f, 5));
    }
}

/// Androids for sale, each on a plinth before a panel of light.
void addShowroom(Model& model, Stage& stage, const Palette& palette, uint32_t building, float width) {
    const uint32_t android = stage.addMesh(
        "android", figure(palette, {.cloth = glm::vec3(0.08f), .legs = glm::vec3(0.02f), .hem = 0.85f, .sides = 8}));
    const uint32_t panel = stage.glow(coolWhite * 1.5f);
    for (const float share : {0.17f, 0.37f, 0.63f}) {
        const glm::vec3 foot(width * share, 0.62f, -0.9f);
        model.add(panel, shapes::cylinder({foot.x, 0, foot.z}, foot, 0.4f, 8));
        model.add(panel, shapes::quad({foot.x - 0.5f, 0.5f, 0.02f - roomDepth}, {1, 0, 0}, {0, 2.5f, 0}));
        stage.place(android, at(foot), building);
    }
    for (const float x : {pillarWidth - 0.1f, width - pillarWidth + 0.1f}) {
        for (const float z : {-1.0f, -2.3f})
            model.add(panel, shapes::box({x - 0.02f, 0.5f, z - 0.45f}, {x + 0.02f, 3, z + 0.45f}));
    }
}

}  // namespace

void addInterior(Stage& stage, const Palette& palette, uint32_t building, float width, Interior interior,
                 Random& random) {
    Model model;
    if (interior == Interior::Shelves) addStock(model, palette, width, random);
    if (interior == Interior::Showroom) addShowroom(model, stage, palette, building, width);
    if (interior == Interior::Counter) {
        addCounter(model, stage, palette, width, random);
        const Figure guest{.cloth{0.03f, 0.025f, 0.02f}, .hem = 0.8f, .sides = 8};
        const glm::vec3 place(width * random.between(0.55f, 0.72f), kerbHeight, -1.3f);
        stage.place(stage.addMesh("guest", figure(palette, guest)), at(place, random.between(2, 4)), building);
    }
    stage.place(stage.addMesh("interior", std::move(model)), {}, building);
}

}  // namespace woodward::street
