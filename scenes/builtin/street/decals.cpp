#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

constexpr float depth = 0.04f;  // Thin enough to leave the cars that drive over them clean.

Material printed(Stage& stage, std::string name, ByteImage image, float roughness) {
    Material material{.name = std::move(name), .alphaMode = AlphaMode::Blend, .metallic = 0, .roughness = roughness};
    material.texture(TextureSlot::BaseColor) = TextureUse{stage.addImage(std::move(image)), {Wrap::Clamp, Wrap::Clamp}};
    return material;
}

/// A dark patch with a wandering edge.
ByteImage blotImage(float softness, uint32_t seed) {
    const TilingNoise wander(4, 4, seed);
    return paintImage(128, [&](const glm::vec2& uv) {
        const float radius = 2 * glm::length(uv - 0.5f);
        const float cover = ramp(0.7f, 0.7f - softness, radius + 0.9f * (wander(uv) - 0.5f)) * ramp(1, 0.85f, radius);
        return glm::vec4(0.07f, 0.07f, 0.08f, cover);
    });
}

Material manhole(Stage& stage) {
    const auto raised = [](const glm::vec2& uv) {
        const float radius = 2 * glm::length(uv - 0.5f);
        const glm::vec2 stud = glm::abs(glm::fract(uv * 12.0f) - 0.5f);
        const float pattern = radius < 0.74f ? ramp(0.38f, 0.26f, std::max(stud.x, stud.y)) : 1;
        return pattern * ramp(0.01f, 0.04f, std::abs(radius - 0.84f));
    };
    const auto colorAt = [&](const glm::vec2& uv) {
        return glm::vec4(glm::vec3(0.36f, 0.33f, 0.3f) * (0.25f + raised(uv)),
                         ramp(0.49f, 0.47f, glm::length(uv - 0.5f)));
    };
    Material iron = printed(stage, "manhole", paintImage(128, colorAt), 0.35f);
    iron.metallic = 1;
    iron.texture(TextureSlot::Normal) =
        TextureUse{stage.addImage(paintNormals(128, 0.9f, [&](const glm::vec2& uv) { return 0.006f * raised(uv); }))};
    return iron;
}

ByteImage arrowImage() {
    const TilingNoise wear(16, 3, 12);
    return paintImage(128, [&](const glm::vec2& uv) {
        const float halfWidth = uv.y < 0.38f ? 1.25f * uv.y : 0.12f;
        const float paint = ramp(0.01f, -0.01f, std::abs(uv.x - 0.5f) - halfWidth) * ramp(1, 0.98f, uv.y);
        return glm::vec4(0.76f, 0.76f, 0.73f, paint * ramp(0.22f, 0.42f, wear(uv)));
    });
}

/// A setting sun over lines of print, with torn edges.
ByteImage posterImage(const glm::vec3& paper, const glm::vec3& ink) {
    const TilingNoise tears(6, 3, 13);
    return paintImage(128, [&](const glm::vec2& uv) {
        const bool sun = glm::length((uv - glm::vec2(0.5f, 0.33f)) * glm::vec2(1, 1.5f)) < 0.36f &&
                         glm::fract(uv.y * 16) > 3 * (uv.y - 0.33f);
        const bool print = uv.y > 0.66f && uv.y < 0.9f && std::abs(uv.x - 0.5f) < 0.38f &&
                           glm::fract(uv.y * 12) < 0.6f && hashed(int(uv.x * 18), int(uv.y * 12), 1) > 0.2f;
        const float inset = 0.5f - std::max(std::abs(uv.x - 0.5f), std::abs(uv.y - 0.5f));
        return glm::vec4(sun || print ? ink : paper,
                         ramp(0, 0.015f, inset - std::max(0.0f, 0.3f * (tears(uv) - 0.55f))));
    });
}

/// Each place is X, Z, width and length. The top of the image points down the street.
void layFlat(Stage& stage, const std::string& name, Decal decal, const std::vector<glm::vec4>& places, float yaw = 0) {
    for (const glm::vec4& place : places) {
        const float level = std::abs(place.x) > kerbX ? kerbHeight : 0;
        const Transform lying{{place.x, level, place.y}, glm::dquat(glm::dvec3(-quarterTurn, yaw, 0))};
        decal.box = {stage.addNode({.name = name, .transform = lying}), {place.z / 2, place.w / 2, depth}};
        stage.scene().decals.push_back(decal);
    }
}

/// On the pillars between the shops, which stand every ten metres.
void addPosters(Stage& stage) {
    const std::array prints{
        stage.addMaterial(printed(stage, "red poster", posterImage({0.85f, 0.8f, 0.68f}, {0.75f, 0.12f, 0.1f}), 0.6f)),
        stage.addMaterial(printed(stage, "blue poster", posterImage({0.1f, 0.2f, 0.36f}, {0.6f, 0.88f, 0.92f}), 0.6f))};
    for (int pillar = 0; pillar < 8; ++pillar) {
        const float side = pillar % 2 == 0 ? -1 : 1;
        const int row = pillar / 2;
        const glm::vec3 place(side * (facadeX - 0.06f), 1.7f, nearEndZ - 10 * float(row + 1));
        const uint32_t node = stage.addNode({.name = "poster", .transform = at(place, -side * quarterTurn)});
        stage.scene().decals.push_back(
            {.box = {node, {0.42f, 0.62f, depth}}, .material = prints.at((pillar + row) % 2)});
    }
}

}  // namespace

void addDecals(Stage& stage) {
    const uint32_t oil = stage.addMaterial(printed(stage, "oil stain", blotImage(0.5f, 10), 0.3f));
    layFlat(stage, "stain", {.material = oil, .color = 0.8f, .normal = 0, .roughness = 0.5f},
            {{laneX, 2, 1.1f, 2.4f},
             {-laneX, -6.5f, 1.2f, 2.6f},
             {4.8f, -8, 1.3f, 2},
             {-0.9f, -2.6f, 1.6f, 1.8f},
             {7.6f, -7, 1.4f, 2}});

    const Decal arrow{.material = stage.addMaterial(printed(stage, "arrow", arrowImage(), 0.35f)), .normal = 0.3f};
    layFlat(stage, "arrow", arrow, {{laneX, -9.5f, 0.9f, 3.6f}, {laneX, -34, 0.9f, 3.6f}});
    layFlat(stage, "arrow", arrow, {{-laneX, -9.5f, 0.9f, 3.6f}, {-laneX, -34, 0.9f, 3.6f}}, 2 * quarterTurn);

    const Decal cover{.material = stage.addMaterial(manhole(stage))};
    for (const glm::vec2& hole : manholes) layFlat(stage, "manhole", cover, {{hole, 0.9f, 0.9f}});

    Material water = printed(stage, "puddle", blotImage(0.14f, 11), 0.03f);
    water.ripples = 0.2f;
    layFlat(stage, "puddle", {.material = stage.addMaterial(water), .color = 0.6f},
            {{0.7f, 1.5f, 3.6f, 5},
             {4.7f, -0.6f, 2.2f, 5},
             {-4.6f, -5.6f, 2.6f, 4},
             {-2.6f, 0.9f, 2.6f, 2},
             {3.2f, -13, 3, 6},
             {-0.5f, -25, 4, 8},
             {-7.9f, -6, 2, 3.4f}});
    addPosters(stage);
}

}  // namespace woodward::street
