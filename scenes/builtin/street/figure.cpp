// People are stacks of level ovals, drawn for their outlines: at night little else of them shows.
#include "scenes/builtin/street/figure.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

#include "scenes/builtin/shapes.hpp"

namespace woodward::street {
namespace {

struct Oval {
    glm::vec3 centre;
    glm::vec2 radii;  ///< Along X and Z.
    float folds = 0;  ///< Their depth, as a share of the radii.
};

/// From the bottom up.
Primitive stacked(const std::vector<Oval>& ovals, int sides) {
    std::vector<std::vector<glm::vec3>> rows;
    for (const Oval& oval : ovals) {
        std::vector<glm::vec3>& row = rows.emplace_back();
        for (int side = 0; side <= sides; ++side) {
            const float angle = glm::two_pi<float>() * float(side % sides) / float(sides);
            const float fold = std::sin(7 * angle + std::sin(3 * angle));
            const glm::vec2 radii = oval.radii * (1 + oval.folds * fold);
            row.push_back(oval.centre + glm::vec3(radii.x * std::sin(angle), 0.2f * oval.folds * fold * oval.radii.x,
                                                  radii.y * std::cos(angle)));
        }
    }
    return shapes::loft(rows);
}

Primitive coatOf(const Figure& who) {
    const float length = 1 - who.hem;
    const auto skirt = [&](float share) {
        const float drop = share * length;
        return Oval{{0, 1 - drop, -0.12f * drop * who.stride},
                    {0.185f + 0.11f * drop, 0.13f + drop * (0.1f + 0.2f * who.stride)},
                    0.22f * drop};
    };
    return stacked({skirt(1),
                    skirt(0.5f),
                    skirt(0),
                    {{0, 1.11f, 0.01f}, {0.155f, 0.112f}},
                    {{0, 1.3f, 0.015f}, {0.18f, 0.135f}},
                    {{0, 1.43f, 0}, {0.205f, 0.11f}},
                    {{0, 1.485f, 0}, {0.15f, 0.085f}},
                    {{0, 1.525f, 0}, {0.068f, 0.066f}},
                    {{0, 1.59f, -0.005f}, {0.074f, 0.072f}}},
                   who.sides);
}

/// `swing` is 1 for a leg that reaches forward, and -1 for one that pushes off.
Primitive legOf(float side, float swing, int sides) {
    const float x = side * 0.085f;
    const float ankle = 0.3f * swing;
    const float knee = 0.13f * swing + 0.035f;
    const float heel = 0.08f * std::max(-swing, 0.0f);
    return stacked({{{x, 0, ankle + 0.055f + heel}, {0.048f, 0.14f - heel}},
                    {{x, 0.04f, ankle + 0.05f + heel / 3}, {0.046f, 0.135f - heel / 2}},
                    {{x, 0.1f + heel, ankle}, {0.042f, 0.054f}},
                    {{x, 0.36f + heel / 2, glm::mix(ankle, knee, 0.6f) - 0.015f}, {0.058f, 0.068f}},
                    {{x, 0.52f, knee}, {0.056f, 0.064f}},
                    {{x, 0.96f, 0}, {0.09f, 0.105f}}},
                   sides);
}

void addArm(Model& model, const Palette& palette, const Figure& who, const glm::vec3& elbow, const glm::vec3& hand) {
    const float side = glm::sign(elbow.x);
    const int sides = who.sides / 2;
    Primitive sleeve = stacked({{elbow - glm::vec3(0, 0.05f, 0), {0.03f, 0.035f}},
                                {elbow, {0.048f, 0.054f}},
                                {{side * 0.195f, 1.4f, 0}, {0.052f, 0.066f}},
                                {{side * 0.16f, 1.47f, 0}, {0.03f, 0.045f}}},
                               sides);
    shapes::append(sleeve, shapes::tube({elbow, glm::mix(elbow, hand, 0.87f)}, 0.043f, sides));
    model.add(palette.matte, shapes::tinted(sleeve, who.cloth));
    model.add(palette.matte, shapes::tinted(shapes::sphere(hand, 0.042f, sides), who.skin));
}

void addHead(Model& model, const Palette& palette, const Figure& who) {
    const int sides = who.sides / 2 + 2;
    const Primitive face = stacked({{{0, 1.555f, 0.06f}, {0.025f, 0.04f}},
                                    {{0, 1.61f, 0.035f}, {0.062f, 0.08f}},
                                    {{0, 1.73f, 0.025f}, {0.07f, 0.088f}}},
                                   sides);
    const Primitive crown = stacked({{{0, 1.6f, -0.015f}, {0.055f, 0.05f}},
                                     {{0, 1.68f, 0}, {0.08f, 0.09f}},
                                     {{0, 1.735f, 0.02f}, {0.076f, 0.1f}},
                                     {{0, 1.775f, 0.018f}, {0.046f, 0.062f}},
                                     {{0, 1.785f, 0.015f}, {0, 0}}},
                                    sides);
    model.add(palette.matte, shapes::tinted(face, who.skin));
    model.add(palette.matte, shapes::tinted(crown, who.legs));
}

/// Eight panels that sag between their ribs, on a shaft through the hand.
void addUmbrella(Model& model, const Palette& palette, const glm::vec3& hand, const glm::vec3& color) {
    constexpr int columns = 16;
    std::vector<std::vector<glm::vec3>> rows;
    for (const glm::vec2 rib :
         {glm::vec2(0, 0.8f), {0.56f, 0.6f}, {0.56f, 0.6f}, {0.44f, 0.74f}, {0.24f, 0.84f}, {0, 0.87f}}) {
        std::vector<glm::vec3>& row = rows.emplace_back();
        for (int column = 0; column <= columns; ++column) {
            const float angle = glm::two_pi<float>() * float(column % columns) / columns;
            const float sag = column % 2 == 1 ? rib.x : 0;
            const float radius = rib.x - 0.12f * sag;
            row.emplace_back(radius * std::sin(angle), rib.y + 0.18f * sag * sag * sag, radius * std::cos(angle));
        }
    }
    const glm::mat4 held = glm::rotate(glm::translate(glm::mat4(1), hand), 0.2f, {-1, 0, 0.5f});
    model.add(palette.gloss, shapes::tinted(shapes::transformed(shapes::loft(rows), held), color));
    model.add(palette.iron, shapes::transformed(shapes::tube({{0, -0.1f, 0}, {0, 0.97f, 0}}, 0.009f, 3), held));
}

}  // namespace

Model figure(const Palette& palette, const Figure& who) {
    Model model;
    model.add(palette.matte, shapes::tinted(coatOf(who), who.cloth));
    addHead(model, palette, who);
    for (const float side : {-1.0f, 1.0f}) {
        const float swing = side * who.stride;
        model.add(palette.matte, shapes::tinted(legOf(side, swing, who.sides / 2), who.legs));
        if (who.umbrella && side > 0) {
            constexpr glm::vec3 hand(0.1f, 1.26f, 0.26f);
            addArm(model, palette, who, {0.23f, 1.14f, 0.04f}, hand);
            addUmbrella(model, palette, hand, *who.umbrella);
        } else {
            addArm(model, palette, who, {side * 0.235f, 1.13f, -0.03f - 0.05f * swing},
                   {side * 0.235f, 0.85f, 0.04f - 0.16f * swing});
        }
    }
    return model;
}

}  // namespace woodward::street
