#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/portrait/parts.hpp"
#include "scenes/builtin/sculpting.hpp"
#include "scenes/builtin/shapes.hpp"

namespace woodward::portrait {
namespace {

using glm::vec3;

constexpr float irisRadius = 6.3f;
constexpr float imageSide = 2 * eyeRadius;

/// The ball as it is seen from the front, in sRGB.
ByteImage eyeImage() {
    constexpr float pupil = 0.36f;
    const TilingNoise fibres(32, 2, 31);
    const TilingNoise crypts(12, 3, 32);
    return paintImage(512, [&](const glm::vec2& uv) {
        const glm::vec2 point = (uv - 0.5f) * (imageSide / irisRadius);
        const float radius = glm::length(point);
        const float turn = std::atan2(point.y, point.x) / glm::two_pi<float>();
        const float collarette = radius + 0.25f * (crypts({2 * turn, 0.1f}) - 0.5f);
        vec3 iris = glm::mix(vec3(0.48f, 0.45f, 0.36f), vec3(0.33f, 0.45f, 0.52f), ramp(0.46f, 0.64f, collarette));
        iris *= 0.3f + 0.9f * fibres({3 * turn, 0.07f * radius}) + 0.5f * crypts({2 * turn, 0.35f * radius});
        iris = glm::mix(iris, {0.07f, 0.12f, 0.16f}, ramp(0.78f, 0.97f, radius));
        iris = glm::mix(vec3(0.015f), iris, ramp(pupil - 0.03f, pupil + 0.04f, radius));
        const vec3 white = glm::mix(vec3(0.78f, 0.76f, 0.74f), vec3(0.68f, 0.53f, 0.5f),
                                    ramp(1.3f, 2.6f, radius + 0.6f * (crypts({3 * turn, 0.1f * radius}) - 0.5f)));
        const float underLid = 1 - 0.5f * ramp(0, -0.8f, point.y);
        return glm::vec4(glm::mix(iris, white, ramp(0.96f, 1.08f, radius)) * underLid, 1);
    });
}

Primitive eyeball() {
    constexpr int bands = 40;
    constexpr float cornea = 0.9f;  // How far it bulges.
    std::vector<glm::vec2> outline;
    for (int band = bands; band >= 0; --band) {
        const float angle = 2.2f * std::pow(float(band) / bands, 1.5f);
        const float radius = eyeRadius + cornea * sculpting::bump(angle * eyeRadius, 0, 0.75f * irisRadius);
        outline.emplace_back(radius * std::sin(angle), radius * std::cos(angle));
    }
    Primitive ball =
        shapes::transformed(shapes::lathe(outline, 48), glm::rotate(glm::mat4(1), glm::half_pi<float>(), {1, 0, 0}));
    for (size_t i = 0; i < ball.positions.size(); ++i) {
        vec3& normal = ball.normals[i];
        if (ball.positions[i].z == ball.positions.back().z) normal = {0, 0, 1};
        ball.uvSets[0][i] = 0.5f + glm::vec2(ball.positions[i]) * glm::vec2(1, -1) / imageSide;
        ball.tangents[i] = glm::vec4(glm::normalize(glm::cross(vec3(0, 1, 1e-3f), normal)), 1);
    }
    return inMetres(std::move(ball));
}

}  // namespace

Model eye(Stage& stage) {
    Material material{.name = "eye",
                      .model = MaterialModel::Eye,
                      .metallic = 0,
                      .roughness = 0.08f,
                      .irisRadius = irisRadius / imageSide,
                      .irisDepth = 0.35f};
    material.texture(TextureSlot::BaseColor) = TextureUse{stage.addImage(eyeImage()), {Wrap::Clamp, Wrap::Clamp}};
    Model model;
    model.add(stage.addMaterial(material), eyeball());
    return model;
}

}  // namespace woodward::portrait
