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
        glm::dvec3(0.05 + 0.02 * std::sin(2 * angle), -0.22 + 0.22 * std::cos(angle), -0.035 * std::cos(angle)));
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
    // The key is on the far side of the face, so that the near cheek falls away into the night's blue.
    aim("key", {0.5f, 0.5f, 0.9f}, {1, 0.88f, 0.76f}, 3.1f, true);
    aim("fill", {-1.1f, 0.05f, 0.45f}, {0.55f, 0.72f, 1}, 0.33f, false);
    aim("cool rim", {-0.6f, 0.4f, -1.1f}, {0.25f, 0.68f, 1}, 5, true);
    aim("warm rim", {1.0f, 0.2f, -0.85f}, {1, 0.48f, 0.22f}, 6, true);
}

/// Crowds of lamps behind her, which a lens opens into discs. A few are bright, and the many faint ones overlap into
/// a glow. They stand near, to keep the scene small.
Model cityLights(Stage& stage) {
    constexpr std::array<vec3, 5> colors{
        {{1, 0.5f, 0.16f}, {1, 0.3f, 0.07f}, {0.14f, 0.6f, 1}, {1, 0.62f, 0.3f}, {0.3f, 0.8f, 1}}};
    constexpr int crowds = 96;
    Random random(3);
    Model model;
    for (int crowd = 0; crowd < crowds; ++crowd) {
        const glm::vec2 middle(glm::two_pi<float>() * float(crowd) / crowds, random.between(-0.15f, 0.07f));
        const vec3 color = colors.at(size_t(crowd) % colors.size());
        const auto stray = [&] { return random.between(-1, 1) * random.between(0.2f, 1); };
        for (int lamp = 4 + random.below(10); lamp > 0; --lamp) {
            const glm::vec2 angles = middle + glm::vec2{0.08f * stray(), 0.09f * stray()};
            const float distance = 1 / random.between(0.2f, 1.1f);
            const float radiance = random.oneOf(std::array{3.0f, 3.0f, 3.0f, 7.0f, 7.0f, 7.0f, 16.0f, 60.0f});
            const vec3 place = distance * vec3(std::sin(angles.x), angles.y, std::cos(angles.x));
            if (place.z < 0.3f * distance)  // The cameras stand in front.
                model.add(stage.glow(color * radiance), shapes::sphere(place, 0.0016f * distance, 6));
        }
    }
    return model;
}

FloatImage nightGlow() {
    const TilingNoise blocks(26, 2, 41);
    return paintEnvironment(256, [&](const vec3& direction) {
        const float turn = std::atan2(direction.x, direction.z) / glm::two_pi<float>();
        const float low = std::exp(-30 * (direction.y + 0.1f) * (direction.y + 0.1f));
        const vec3 city = glm::mix(vec3(0.008f, 0.04f, 0.058f), vec3(0.035f, 0.02f, 0.014f),
                                   ramp(0.35f, 0.65f, blocks({turn, 0.15f * direction.y})));
        // A lit front out of the cameras' sight softens the lamps.
        const float front = ramp(0.1f, 0.9f, glm::dot(direction, {0, 0.5f, 0.87f}));
        return vec3(0.007f, 0.014f, 0.021f) + low * city + vec3(0.05f, 0.08f, 0.14f) * ramp(0.3f, 1, direction.y) +
               front * vec3(0.14f, 0.16f, 0.19f);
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

    stage.addCamera("portrait", mainEye, {0.055f, -0.026f, 0.05f}, 17);
    stage.addCameraMove(
        "orbit", {mainEye, {0.05f, -0.03f, 0.98f}, {-0.3f, 0.03f, 0.9f}, {-0.85f, 0.02f, 0.6f}},
        {{0.055f, -0.026f, 0.05f}, {0.02f, -0.02f, 0.05f}, {0.01f, -0.01f, 0.05f}, {0.02f, -0.02f, 0.06f}}, 17);
    stage.addCamera("front", {0, -0.01f, 1.1f}, {0, -0.04f, 0}, 17);
    stage.addCamera("profile", {-1.05f, -0.02f, 0.1f}, {0, -0.035f, 0.01f}, 20);
    stage.addCamera("eyes", {-0.34f, 0, 0.36f}, {-0.034f, 0, 0.07f}, 4.2f);
    stage.addCamera("collar", {0.1f, 0.08f, 0.8f}, {-0.045f, -0.135f, 0.02f}, 10);
    stage.addCamera("hair", {0.75f, 0.3f, 0.35f}, {0, 0.03f, -0.02f}, 12.5f);
    stage.addCamera("cheek", {0.02f, -0.02f, 0.8f}, {0.012f, -0.032f, 0.06f}, 7.5f);

    Scene scene = std::move(stage).finish();
    scene.environment = nightGlow();
    scene.settings = {{"exposure.ev", "0"},  {"shadows.filter_radius", "6"}, {"dof.mode", "bokeh"},
                      {"dof.f_stop", "3.2"}, {"tonemap.operator", "aces"},   {"dof.focus_node", "focus"}};
    return scene;
}

}  // namespace woodward::portrait
