#include "scenes/builtin/portrait/portrait.hpp"

#include "scenes/builtin/environment.hpp"
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/portrait/parts.hpp"
#include "scenes/builtin/shapes.hpp"

namespace woodward::portrait {
namespace {

using glm::vec3;

constexpr double loopSeconds = 16;
constexpr vec3 mainEye(-0.42f, 0, 0.95f);

/// The head turns about the top of the spine, towards the first camera and away again.
Transform headAt(double phase) {
    constexpr glm::dvec3 pivot(0, -0.05, -0.015);
    const double angle = glm::two_pi<double>() * phase;
    const glm::dquat turn(
        glm::dvec3(0.03 + 0.02 * std::sin(2 * angle), -0.22 + 0.22 * std::cos(angle), 0.025 * std::cos(angle)));
    return {pivot - turn * pivot, turn};
}

/// The eyes follow the first camera as far as they comfortably can.
void addEyes(Stage& stage, uint32_t head) {
    const uint32_t mesh = stage.addMesh("eye", eye(stage));
    for (const float side : {-1.0f, 1.0f}) {
        const glm::dvec3 centre = eyeCentre * vec3(side, 1, 1) * metresPerUnit;
        stage.animate(stage.place(mesh, {}, head), 64, [&](double phase) {
            const Transform pose = headAt(phase);
            const glm::dvec3 gaze =
                glm::normalize(glm::inverse(pose.rotation) * (glm::dvec3(mainEye) - pose.translation) - centre);
            return Transform{centre, glm::dquat(glm::dvec3(-0.8 * gaze.y, 0.8 * gaze.x + 0.03 * side, 0))};
        });
    }
    stage.addNode({.name = "focus", .parent = head, .transform = at(vec3(-20, 0, 76) * metresPerUnit)});
}

void addLights(Stage& stage, uint32_t body) {
    const auto aim = [&](const char* name, const vec3& position, const vec3& color, float lux, bool shadows) {
        stage.addLight({.name = name,
                        .type = LightType::Spot,
                        .color = color,
                        .intensity = lux * glm::dot(position, position),
                        .range = 4,
                        .innerConeAngle = 0.16f,
                        .outerConeAngle = 0.34f,
                        .castsShadows = shadows},
                       body, position, vec3(0, -0.04f, 0) - position);
    };
    aim("key", {0.4f, 0.55f, 1.05f}, {1, 0.9f, 0.8f}, 3, true);
    aim("fill", {-1.1f, -0.05f, 0.7f}, {0.8f, 0.85f, 1}, 0.38f, false);
    aim("cool rim", {-0.4f, 0.7f, -1.1f}, {0.35f, 0.7f, 1}, 5, true);
    aim("warm rim", {1.1f, 0.25f, -0.7f}, {1, 0.5f, 0.28f}, 5, true);
}

/// Strings of lamps and upright signs all around, which a lens opens into discs and bars.
/// They stand near, to keep the scene small.
Model cityLights(Stage& stage) {
    constexpr std::array<vec3, 5> colors{
        {{1, 0.5f, 0.14f}, {1, 0.33f, 0.06f}, {1, 0.62f, 0.28f}, {0.08f, 0.5f, 1}, {0.25f, 0.75f, 1}}};
    constexpr int strings = 132;
    Random random(3);
    Model model;
    for (int string = 0; string < strings; ++string) {
        const float distance = random.between(1.6f, 5);
        const auto place = [&](const glm::vec2& angles) {
            return distance * vec3(std::sin(angles.x), angles.y, std::cos(angles.x));
        };
        const float start = glm::two_pi<float>() * float(string) / strings;
        glm::vec2 angles(start, random.between(-0.2f, 0.12f));
        const glm::vec2 step{random.between(0.025f, 0.06f), random.between(-0.012f, 0.012f)};
        const vec3 color = colors.at(2 * size_t(string) % colors.size());
        for (int lamp = 1 + random.below(6); lamp > 0; --lamp, angles += step) {
            const vec3 scatter(0, random.between(-0.012f, 0.012f) * distance, 0);
            const float radiance = random.oneOf(std::array{6.0f, 12.0f, 28.0f, 80.0f});
            model.add(stage.glow(color * radiance), shapes::sphere(place(angles) + scatter, 0.0016f * distance, 6));
        }
        if (string % 7 != 0) continue;
        const vec3 foot = place({start - 0.12f, random.between(-0.1f, 0.1f)});
        const vec3 neon = string % 2 == 0 ? vec3(0.05f, 0.8f, 1.6f) : vec3(1.8f, 0.12f, 0.4f);
        model.add(stage.glow(neon),
                  shapes::tube({foot, foot + vec3(0, random.between(0.06f, 0.16f) * distance, 0)}, 0.002f * distance));
    }
    return model;
}

FloatImage nightGlow() {
    const TilingNoise blocks(14, 2, 41);
    return paintEnvironment(256, [&](const vec3& direction) {
        const float turn = std::atan2(direction.x, direction.z) / glm::two_pi<float>();
        const float low = std::exp(-30 * (direction.y + 0.1f) * (direction.y + 0.1f));
        const vec3 city = glm::mix(vec3(0.008f, 0.03f, 0.052f), vec3(0.05f, 0.026f, 0.026f),
                                   ramp(0.35f, 0.65f, blocks({turn, 0.15f * direction.y})));
        // A lit front out of the cameras' sight softens the lamps.
        const float front = ramp(0.1f, 0.9f, glm::dot(direction, {0, 0.5f, 0.87f}));
        return vec3(0.008f, 0.014f, 0.028f) + low * city + vec3(0.05f, 0.08f, 0.14f) * ramp(0.3f, 1, direction.y) +
               front * vec3(0.2f, 0.2f, 0.22f);
    });
}

}  // namespace

vec3 landOnHead(vec3 from, const vec3& direction) {
    for (int step = 0; step < 24; ++step) from += 0.7f * headDistance(from) * direction;
    return from;
}

Primitive inMetres(Primitive shape) {
    for (vec3& position : shape.positions) position *= metresPerUnit;
    return shape;
}

Primitive mirrored(Primitive shape) {
    return shapes::transformed(std::move(shape), glm::scale(glm::mat4(1), {-1, 1, 1}));
}

Scene build() {
    Stage stage("portrait", loopSeconds);
    const uint32_t body = stage.place(stage.addMesh("jacket", jacket(stage)));
    const uint32_t head = stage.addNode({.name = "head", .parent = body});
    stage.animate(head, 64, headAt);
    addSkin(stage, body, head);
    addEyes(stage, head);
    stage.place(stage.addMesh("hair", hair(stage)), {}, head);
    addLights(stage, body);
    stage.place(stage.addMesh("city lights", cityLights(stage)));

    stage.addCamera("portrait", mainEye, {0.042f, -0.028f, 0.04f}, 18.5f);
    stage.addCamera("front", {0, -0.01f, 1.1f}, {0, -0.045f, 0}, 20);
    stage.addCamera("profile", {-1.05f, -0.02f, 0.1f}, {0, -0.035f, 0.01f}, 20);
    stage.addCamera("eyes", {-0.26f, 0, 0.65f}, {-0.012f, -0.018f, 0.06f}, 13);
    stage.addCamera("ear", {0.4f, 0, 0.6f}, {0.035f, -0.03f, 0.04f}, 13);

    Scene scene = std::move(stage).finish();
    scene.environment = nightGlow();
    scene.settings = {{"exposure.ev", "0"},
                      {"dof.mode", "bokeh"},
                      {"dof.f_stop", "2.4"},
                      {"tonemap.operator", "aces"},
                      {"dof.focus_node", "focus"}};
    return scene;
}

}  // namespace woodward::portrait
