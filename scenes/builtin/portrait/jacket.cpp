#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/portrait/parts.hpp"
#include "scenes/builtin/sculpting.hpp"
#include "scenes/builtin/shapes.hpp"

namespace woodward::portrait {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float halfTurn = glm::pi<float>();
constexpr float collarEnd = 0.21f;

/// The cloth at an angle from the front, from the top of the collar at 0 down to the chest at 1.
vec3 clothAt(const vec2& place) {
    // Half width, half depth, height, and how much lower the front is.
    constexpr std::array<glm::vec4, 11> rings{{{52, 54, -128, 15},
                                               {52, 54, -144, 16},
                                               {52, 55, -160, 18},
                                               {66, 62, -170, 20},
                                               {104, 74, -181, 22},
                                               {152, 86, -192, 24},
                                               {196, 98, -200, 28},
                                               {216, 108, -244, 12},
                                               {220, 118, -310, 0},
                                               {218, 120, -380, 0},
                                               {214, 114, -460, 0}}};
    const glm::vec4 ring = sculpting::spline(rings, place.y);
    const float middle = glm::mix(-22.0f, -30.0f, ramp(0, 0.4f, place.y)) + 16 * ramp(0.5f, 0.9f, place.y);
    return {ring.x * std::sin(place.x), ring.z - ring.w * std::cos(place.x), middle + ring.y * std::cos(place.x)};
}

vec3 raised(const vec2& place, float height) {
    constexpr float step = 1e-3f;
    const vec3 around = clothAt(place + vec2(step, 0)) - clothAt(place - vec2(step, 0));
    const vec3 down = clothAt(place + vec2(0, step)) - clothAt(place - vec2(0, step));
    return clothAt(place) + height * glm::normalize(glm::cross(down, around));
}

/// A padded piece between two places, whose edges roll down into its seams.
Primitive panel(const vec2& from, const vec2& to, float padding) {
    constexpr int steps = 36;
    const auto crowded = [](int i) { return ramp(0, steps, float(i)); };
    const auto roll = [](int i) { return std::sqrt(std::min(float(std::min(i, steps - i)) / 3, 1.0f)); };
    std::vector<std::vector<vec3>> rows(steps + 1);
    for (int y = 0; y <= steps; ++y) {
        for (int x = 0; x <= steps; ++x) {
            rows[steps - y].push_back(
                raised(glm::mix(from, to, vec2(crowded(x), crowded(y))), padding * roll(x) * roll(y) - 1));
        }
    }
    Primitive shape = shapes::loft(rows);
    for (size_t i = 0; i < shape.positions.size(); ++i) {
        shape.uvSets[0][i] =
            glm::mix(from, to, vec2(crowded(int(i) % (steps + 1)), crowded(steps - int(i) / (steps + 1)))) *
            vec2(7, 32);
    }
    return inMetres(std::move(shape));
}

Primitive piping(const vec2& from, const vec2& to, float height, float radius) {
    constexpr int steps = 40;
    std::vector<vec3> line;
    for (int i = 0; i <= steps; ++i) line.push_back(raised(glm::mix(from, to, float(i) / steps), height));
    return inMetres(shapes::tube(line, radius, 8));
}

}  // namespace

Model jacket(Stage& stage) {
    const auto weave = [](const vec2& uv) {
        return 0.05f * std::sin(16 * halfTurn * (uv.x + uv.y)) * std::sin(16 * halfTurn * (uv.x - uv.y));
    };
    Material cloth{.name = "dark cloth",
                   .doubleSided = true,
                   .baseColor{0.022f, 0.026f, 0.034f, 1},
                   .metallic = 0,
                   .roughness = 0.62f,
                   .specular = 0.5f,
                   .sheenColor = vec3(0.05f),
                   .sheenRoughness = 0.5f};
    cloth.texture(TextureSlot::Normal) = TextureUse{stage.addImage(paintNormals(128, 14, weave))};
    const uint32_t dark = stage.addMaterial(cloth);
    cloth.name = "pale cloth";
    cloth.baseColor = {0.36f, 0.39f, 0.43f, 1};
    const uint32_t pale = stage.addMaterial(cloth);
    const uint32_t light = stage.glow(androidBlue * 1.6f);

    Model model;
    const auto pair = [&](uint32_t material, const Primitive& shape) {
        model.add(material, shape);
        model.add(material, mirrored(shape));
    };
    pair(dark, panel({0, 0.04f}, {halfTurn, 1}, 0.5f));
    pair(pale, panel({0.2f, 0}, {halfTurn, collarEnd}, 4));
    pair(dark, piping({0.2f, 0}, {halfTurn, 0}, 0, 1.8f));
    pair(light, piping({0.22f, collarEnd + 0.006f}, {halfTurn, collarEnd + 0.006f}, 0.6f, 0.8f));
    pair(dark, panel({0.2f, collarEnd + 0.012f}, {1.05f, 1}, 3));
    pair(pale, panel({1.06f, collarEnd + 0.012f}, {2.1f, 1}, 4));
    pair(dark, panel({2.11f, collarEnd + 0.012f}, {halfTurn, 1}, 3));
    const std::array<vec2, 3> emblem{{{0.44f, 0.44f}, {0.62f, 0.46f}, {0.44f, 0.505f}}};
    for (size_t i = 0; i < emblem.size(); ++i)
        model.add(light, piping(emblem.at(i), emblem.at((i + 1) % 3), 2.2f, 0.9f));
    return model;
}

}  // namespace woodward::portrait
