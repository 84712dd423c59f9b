#include "scenes/builtin/street/palette.hpp"

#include "scenes/builtin/street/textures.hpp"

namespace woodward::street {
namespace {

Material surface(Stage& stage, SurfaceMaps maps) {
    const auto use = [&](ByteImage& image) {
        return TextureUse{.image = stage.addImage(std::move(image)), .scale = glm::vec2(1 / maps.metres)};
    };
    Material material{.metallic = 0};
    material.texture(TextureSlot::BaseColor) = use(maps.color);
    material.texture(TextureSlot::MetallicRoughness) = use(maps.roughness);
    material.texture(TextureSlot::Normal) = use(maps.normal);
    return material;
}

Material rainedOn(Material material, float wetness) {
    material.wetness = wetness;
    material.ripples = 0.3f;
    return material;
}

Material plain(float roughness, float metallic = 0) {
    return {.metallic = metallic, .roughness = roughness};
}

Material shining(Stage& stage, ByteImage image, float radiance, float roughness) {
    Material material{.metallic = 0, .roughness = roughness, .emissive = glm::vec3(1), .emissiveStrength = radiance};
    material.texture(TextureSlot::Emissive) = TextureUse{.image = stage.addImage(std::move(image))};
    return material;
}

}  // namespace

Palette makePalette(Stage& stage) {
    const auto add = [&](const char* name, Material material, const glm::vec3& color) {
        material.name = name;
        material.baseColor = glm::vec4(color, 1);
        return stage.addMaterial(std::move(material));
    };
    const Material asphalt = rainedOn(surface(stage, asphaltMaps()), 0.6f);
    const Material brick = surface(stage, brickMaps());
    const auto lantern = [paper = shining(stage, lanternImage(), 6, 0.8f)](const glm::vec3& color) {
        Material dyed = paper;
        dyed.emissive = color;
        return dyed;
    };
    return {
        .asphalt = add("asphalt", asphalt, {0.05f, 0.053f, 0.06f}),
        .roadPaint = add("road paint", asphalt, {0.6f, 0.6f, 0.57f}),
        .paving = add("paving", rainedOn(surface(stage, pavingMaps()), 0.4f), {0.17f, 0.17f, 0.18f}),
        .bricks = {add("red brick", brick, {0.34f, 0.17f, 0.12f}), add("grey brick", brick, {0.26f, 0.28f, 0.31f}),
                   add("brown brick", brick, {0.24f, 0.17f, 0.13f}), add("buff brick", brick, {0.42f, 0.37f, 0.3f})},
        .stone = add("stone", plain(0.5f), {0.2f, 0.195f, 0.185f}),
        .iron = add("painted iron", plain(0.35f), {0.025f, 0.028f, 0.032f}),
        .steel = add("steel", plain(0.35f, 1), {0.55f, 0.57f, 0.6f}),
        .rubber = add("rubber", plain(1), glm::vec3(0.01f)),
        .darkGlass = add("dark glass", plain(0.12f), {0.004f, 0.006f, 0.008f}),
        .shopGlass = stage.addMaterial({.name = "shop glass",
                                        .model = MaterialModel::Glass,
                                        .alphaMode = AlphaMode::Blend,
                                        .doubleSided = true,
                                        .baseColor = {0.02f, 0.03f, 0.03f, 0.15f},
                                        .metallic = 0,
                                        .roughness = 0.04f}),
        .mirror = add("mirror", {.model = MaterialModel::Mirror, .roughness = 0}, glm::vec3(0.92f)),
        .rooms = add("rooms", shining(stage, roomImage(), 3, 0.14f), glm::vec3(0.01f)),
        .towers = add("towers", shining(stage, towerImage(), 2, 0.6f), glm::vec3(0.03f)),
        .lanterns = {add("red lantern", lantern(lanternColors[0]), glm::vec3(0.05f)),
                     add("orange lantern", lantern(lanternColors[1]), glm::vec3(0.05f))},
        .matte = add("matte paint", plain(0.7f), glm::vec3(1)),
        .gloss = add("gloss paint", plain(0.22f), glm::vec3(1)),
    };
}

}  // namespace woodward::street
