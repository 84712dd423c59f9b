#include <utility>

#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

struct Branch {
    glm::vec3 foot;
    glm::vec3 reach;
    float radius;
};

/// A bare tree that is strung with fairy lights.
Model tree(Stage& stage, const Palette& palette) {
    constexpr int generations = 5;
    Random random(11);
    Model model;
    model.add(palette.iron, shapes::cylinder({0, 0, 0}, {0, 0.02f, 0}, 0.55f, 12));
    std::vector<Branch> branches{{{0, 0, 0}, {0.05f, 2.2f, 0}, 0.085f}};
    for (int generation = 0; generation < generations; ++generation) {
        for (const Branch& branch : std::exchange(branches, {})) {
            const glm::vec3 tip = branch.foot + branch.reach;
            const Primitive wood = shapes::tube({branch.foot, tip}, branch.radius, generation < 2 ? 6 : 3);
            model.add(palette.matte, shapes::tinted(wood, {0.07f, 0.05f, 0.035f}));
            if (generation > 1 && random.chance(0.5f))
                model.add(stage.glow(warmWhite * 16.0f), shapes::sphere(tip, 0.022f, 3));
            for (int twig = 0; twig < 3; ++twig) {
                const glm::vec3 stray{random.between(-1, 1), random.between(0, 0.6f), random.between(-1, 1)};
                const glm::vec3 direction = glm::normalize(glm::normalize(branch.reach) + 0.75f * stray);
                const glm::vec3 foot = tip - branch.reach * (0.14f * float(twig));
                branches.push_back({foot, direction * glm::length(branch.reach) * 0.68f, branch.radius * 0.56f});
            }
        }
    }
    return model;
}

Model bollard(const Palette& palette) {
    Model model;
    model.add(palette.iron, shapes::lathe({{0.1f, 0}, {0.07f, 0.1f}, {0.07f, 0.88f}, {0.05f, 0.93f}, {0, 0.94f}}, 8));
    model.add(palette.steel, shapes::tube({{0, 0.78f, 0}, {0, 0.81f, 0}}, 0.078f, 8));
    return model;
}

Model hydrant(const Palette& palette) {
    Primitive body = shapes::lathe(
        {{0.16f, 0}, {0.11f, 0.08f}, {0.11f, 0.55f}, {0.15f, 0.58f}, {0.1f, 0.7f}, {0.03f, 0.76f}, {0, 0.82f}}, 10);
    shapes::append(body, shapes::cylinder({0, 0.44f, -0.19f}, {0, 0.44f, 0.19f}, 0.06f, 8));
    Model model;
    model.add(palette.gloss, shapes::tinted(body, {0.16f, 0.02f, 0.015f}));
    return model;
}

/// It faces +Z, with a litter bin beside it.
Model bench(const Palette& palette) {
    constexpr glm::vec3 wood(0.2f, 0.1f, 0.045f);
    Model model;
    for (const float slat : {0.0f, 0.14f, 0.28f}) {
        model.add(palette.gloss, shapes::tinted(shapes::box({-0.9f, 0.42f, slat}, {0.9f, 0.46f, slat + 0.12f}), wood));
        model.add(palette.gloss,
                  shapes::tinted(shapes::box({-0.9f, slat + 0.52f, -0.05f}, {0.9f, slat + 0.63f, -0.01f}), wood));
    }
    for (const float x : {-0.75f, 0.75f}) {
        model.add(palette.iron, shapes::box({x - 0.03f, 0, -0.1f}, {x + 0.03f, 0.9f, -0.05f}));
        model.add(palette.iron, shapes::box({x - 0.03f, 0, -0.05f}, {x + 0.03f, 0.42f, 0.36f}));
    }
    model.add(palette.steel, shapes::cylinder({1.5f, 0, 0.15f}, {1.5f, 0.85f, 0.15f}, 0.24f, 10));
    return model;
}

/// A mast whose arm reaches towards +Z, with signals that face along X.
Model trafficSignal(Stage& stage, const Palette& palette) {
    Model model;
    model.add(palette.iron, shapes::lathe({{0.16f, 0}, {0.14f, 0.5f}, {0.09f, 0.6f}, {0.07f, 5.6f}}, 8));
    model.add(palette.iron, shapes::tube({{0, 4.6f, 0}, {0, 5.1f, 1.2f}, {0, 5.25f, 4.4f}}, 0.05f, 5));
    const glm::vec3 head(0, 5, 4.1f);
    const glm::vec3 half(0.1f, 0.48f, 0.17f);
    model.add(palette.iron, shapes::box(head - half, head + half));
    for (const float y : {-0.3f, 0.0f, 0.3f}) {
        const glm::vec3 lens = head + glm::vec3(0, y, 0);
        const glm::vec3 out(0.11f, 0, 0);
        model.add(y == 0 ? stage.glow(amber * 14.0f) : palette.darkGlass,
                  shapes::cylinder(lens - out, lens + out, 0.095f, 10));
    }
    return model;
}

/// A pane in a lit frame, facing +Z.
Model mirror(Stage& stage, const Palette& palette) {
    Model model;
    model.add(palette.iron, shapes::box({-0.72f, 0, -0.12f}, {0.72f, 2.5f, 0}));
    model.add(palette.mirror, shapes::quad({-0.65f, 0.3f, 0.01f}, {1.3f, 0, 0}, {0, 2.05f, 0}));
    model.add(stage.glow(coolWhite * 2.0f), shapes::box({-0.65f, 2.41f, 0}, {0.65f, 2.44f, 0.015f}));
    return model;
}

}  // namespace

void addFurniture(Stage& stage, const Palette& palette) {
    // A negative side is the left pavement. Things face the road, unless they are turned.
    const auto stand = [&](uint32_t mesh, float side, float fromKerb, float z, float turn = 0) {
        stage.place(mesh, at({side * (kerbX + fromKerb), kerbHeight, z}, turn - side * quarterTurn));
    };
    const uint32_t trees = stage.addMesh("tree", tree(stage, palette));
    const uint32_t bollards = stage.addMesh("bollard", bollard(palette));
    const uint32_t hydrants = stage.addMesh("hydrant", hydrant(palette));
    const uint32_t benches = stage.addMesh("bench", bench(palette));
    for (const float side : {-1.0f, 1.0f}) {
        for (const float z : {-26.0f, -60.0f}) stand(trees, side, 0.8f, z + side / 2, z);
        for (const float z : {0.5f, -1.5f, -3.5f, -5.5f, railwayZ + 2, railwayZ, railwayZ - 2})
            stand(bollards, side, 0.45f, z);
        for (const float z : {-11.0f, -28.0f, -66.0f}) stand(benches, side, 1, z - side);
        for (const float z : {-7.5f, -52.0f}) stand(hydrants, side, 0.6f, z);
    }
    const uint32_t signals = stage.addMesh("traffic signal", trafficSignal(stage, palette));
    stand(signals, 1, 0.5f, crossingZ - 4.6f);
    stand(signals, -1, 0.5f, railwayZ + 5);
    stand(stage.addMesh("mirror", mirror(stage, palette)), 1, 2.4f, -5, 0.4f);
}

}  // namespace woodward::street
