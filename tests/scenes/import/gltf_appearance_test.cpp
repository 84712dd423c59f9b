#include "scenes/animation/pose.hpp"
#include "tests/scenes/import/samples.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

Material materialOfSquare(const Scene& scene) {
    return scene.materials.at(scene.meshes.at(0).primitives.at(0).material);
}

size_t greyTexture(GltfFile& file, uint8_t grey, const std::string& format = "png") {
    return file.texture(encode(rowOf({grey, grey, grey, 255}), format));
}

int greyOf(const Scene& scene, TextureSlot slot) {
    return scene.images.at(materialOfSquare(scene).texture(slot).value().image).values.at(0);
}

}  // namespace

TEST_CASE("Every factor and texture of a material reaches its field") {
    GltfFile file;
    for (uint8_t slot = 0; slot < textureSlotCount; ++slot) greyTexture(file, slot);
    file.material(
        json::parse(R"({"alphaMode": "MASK", "alphaCutoff": 0.01, "doubleSided": true, "emissiveFactor": [0.02, 0, 0],
        "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 0.03], "metallicFactor": 0.04, "roughnessFactor": 0.05,
            "baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 1}},
        "normalTexture": {"index": 2, "scale": 0.06}, "occlusionTexture": {"index": 3, "strength": 0.07},
        "emissiveTexture": {"index": 4},
        "extensions": {
            "KHR_materials_specular": {"specularFactor": 0.08, "specularColorFactor": [0.09, 0, 0],
                "specularTexture": {"index": 5}, "specularColorTexture": {"index": 6}},
            "KHR_materials_clearcoat": {"clearcoatFactor": 0.1, "clearcoatRoughnessFactor": 0.11,
                "clearcoatTexture": {"index": 7}, "clearcoatRoughnessTexture": {"index": 8},
                "clearcoatNormalTexture": {"index": 9, "scale": 0.12}},
            "KHR_materials_sheen": {"sheenColorFactor": [0.13, 0, 0], "sheenRoughnessFactor": 0.14,
                "sheenColorTexture": {"index": 10}, "sheenRoughnessTexture": {"index": 11}},
            "KHR_materials_iridescence": {"iridescenceFactor": 0.15, "iridescenceThicknessMinimum": 0.16,
                "iridescenceThicknessMaximum": 0.17, "iridescenceIor": 2,
                "iridescenceTexture": {"index": 12}, "iridescenceThicknessTexture": {"index": 13}},
            "KHR_materials_anisotropy": {"anisotropyStrength": 0.18, "anisotropyRotation": 0.19,
                "anisotropyTexture": {"index": 14}},
            "KHR_materials_emissive_strength": {"emissiveStrength": 0.2},
            "KHR_materials_ior": {"ior": 3}, "KHR_materials_unlit": {}}})"));
    const Scene scene = file.load();
    const Material m = materialOfSquare(scene);
    const Floats hundredths{m.alphaCutoff,
                            m.emissive.r,
                            m.baseColor.a,
                            m.metallic,
                            m.roughness,
                            m.normalScale,
                            m.occlusionStrength,
                            m.specular,
                            m.specularColor.r,
                            m.clearcoat,
                            m.clearcoatRoughness,
                            m.clearcoatNormalScale,
                            m.sheenColor.r,
                            m.sheenRoughness,
                            m.iridescence,
                            m.iridescenceThicknessMin,
                            m.iridescenceThicknessMax,
                            m.anisotropy,
                            m.anisotropyRotation,
                            m.emissiveStrength};
    for (size_t i = 0; i < hundredths.size(); ++i) CHECK(hundredths[i] * 100 == Approx(i + 1));
    CHECK(Floats{m.iridescenceIor, m.ior} == Floats{2, 3});
    CHECK((m.alphaMode == AlphaMode::Mask && m.doubleSided && m.unlit && !m.specularGlossiness));
    for (int slot = 0; slot <= int(TextureSlot::Anisotropy); ++slot) CHECK(greyOf(scene, TextureSlot(slot)) == slot);
}

TEST_CASE("Specular-glossiness replaces its fallback, and factors are brought into range") {
    GltfFile file;
    file.texture("never decoded");
    file.material(json::parse(R"({
        "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1], "baseColorTexture": {"index": 0}},
        "extensions": {"KHR_materials_pbrSpecularGlossiness": {"glossinessFactor": 7, "specularFactor": [0.5, -1, 0]}}})"));
    const Scene scene = file.load();
    const Material material = materialOfSquare(scene);
    CHECK(material.specularGlossiness);
    CHECK(material.baseColor == glm::vec4(1));
    CHECK(material.glossiness == 1);
    CHECK(material.specularColor == glm::vec3(0.5, 0, 0));
    CHECK(scene.images.empty());
}

TEST_CASE("A texture carries its sampler, transform and UV set") {
    GltfFile file;
    greyTexture(file, 1);
    file.root["textures"][0]["sampler"] =
        file.add("samplers", {{"wrapS", 33071}, {"wrapT", 33648}, {"magFilter", 9728}, {"minFilter", 9985}});
    file.material(json::parse(R"({"emissiveTexture": {"index": 0, "texCoord": 1, "extensions": {
        "KHR_texture_transform": {"offset": [1, 2], "rotation": 3, "scale": [4, 5], "texCoord": 6}}}})"));
    const TextureUse use = materialOfSquare(file.load()).texture(TextureSlot::Emissive).value();
    CHECK(use.sampler == Sampler{Wrap::Clamp, Wrap::Mirror, Filter::Nearest, Filter::Linear, Filter::Nearest});
    CHECK(Floats{use.offset.x, use.offset.y, use.rotation, use.scale.x, use.scale.y, float(use.uvSet)} ==
          Floats{1, 2, 3, 4, 5, 6});
}

TEST_CASE("WebP is preferred to its fallback, and KTX2 gives way to its own") {
    GltfFile file;
    greyTexture(file, 10);
    greyTexture(file, 20, "webp");
    file.texture("\xabKTX 20");
    file.material({{"emissiveTexture", {{"index", 0}}}});
    json& texture = file.root["textures"][0];
    texture["extensions"]["KHR_texture_basisu"]["source"] = 2;
    CHECK(greyOf(file.load(), TextureSlot::Emissive) == 10);
    texture.erase("source");
    CHECK_THROWS_WITH(file.load(), ContainsSubstring("image 2: KTX2") && ContainsSubstring("ktxdecompress '"));
    texture["extensions"]["EXT_texture_webp"]["source"] = 1;
    CHECK(greyOf(file.load(), TextureSlot::Emissive) == 20);
}

TEST_CASE("An image that is listed twice is decoded once") {
    GltfFile file;
    greyTexture(file, 10);
    file.add("textures", {{"source", file.add("images", file.root["images"][0])}});
    file.material({{"emissiveTexture", {{"index", 0}}}, {"occlusionTexture", {{"index", 1}}}});
    const Scene scene = file.load();
    CHECK(scene.images.size() == 1);
    CHECK(greyOf(scene, TextureSlot::Occlusion) == 10);
}

TEST_CASE("A variant swaps materials, and only its images are read") {
    GltfFile file;
    file.material({{"emissiveTexture", {{"index", greyTexture(file, 10)}}}});
    file.add("materials", {{"emissiveTexture", {{"index", greyTexture(file, 20)}}}});
    file.root["extensions"] =
        json::parse(R"({"KHR_materials_variants": {"variants": [{"name": "day"}, {"name": "night"}]}})");
    file.primitive()["extensions"] =
        json::parse(R"({"KHR_materials_variants": {"mappings": [{"material": 1, "variants": [1]}]}})");
    CHECK(greyOf(file.load({.variant = "day"}), TextureSlot::Emissive) == 10);
    const Scene night = file.load({.variant = "night"});
    CHECK(greyOf(night, TextureSlot::Emissive) == 20);
    CHECK(night.images.size() == 1);
    CHECK_THROWS_WITH(file.load({.variant = "dusk"}), ContainsSubstring("0 'day', 1 'night'"));
}

TEST_CASE("Cameras keep the file's order, and pointers reach every placement of a light") {
    GltfFile file;
    file.root.update(json::parse(R"({"scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"mesh": 0}, {"name": "top", "camera": 1, "extensions": {"KHR_lights_punctual": {"light": 0}}},
                  {"camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "cameras": [{"name": "eye", "type": "perspective", "perspective": {"yfov": 1, "znear": 0.5}},
                    {"type": "orthographic", "orthographic": {"xmag": 2, "ymag": 3, "znear": 0, "zfar": 4}}],
        "extensions": {"KHR_lights_punctual": {"lights": [
            {"type": "spot", "color": [1, 0, 0], "range": 0, "spot": {"innerConeAngle": 1, "outerConeAngle": 0.5}}]}}})"));
    file.material({{"emissiveTexture", {{"index", greyTexture(file, 1)}}}});
    file.animate("/extensions/KHR_lights_punctual/lights/0/intensity", {0, 8}, 1);
    file.animate("/cameras/1/orthographic/ymag", {1, 2}, 1);
    file.animate("/materials/0/pbrMetallicRoughness/roughnessFactor", {0, -4}, 1);
    file.animate("/materials/0/emissiveTexture/extensions/KHR_texture_transform/offset", {0, 0, 2, 4}, 2);
    file.animate("/materials/0/extensions/KHR_materials_anisotropy/anisotropyStrength", {0, 1}, 1);
    file.animate("/nodes/1/extensions/KHR_node_visibility/visible", {0, 1}, 1, "STEP");
    file.animate("/materials/0/extensions/VENDOR_glow/amount", {0, 1}, 1);
    const Scene scene = file.load();
    REQUIRE(scene.cameras.size() == 2);
    CHECK((scene.cameras[0].name == "eye" && scene.cameras[0].node == 2 && !scene.cameras[0].far));
    CHECK((scene.cameras[1].name == "top" && scene.cameras[1].projection == Projection::Orthographic));
    REQUIRE(scene.lights.size() == 2);
    CHECK(
        (scene.lights[0].type == LightType::Spot && !scene.lights[0].range && scene.lights[0].innerConeAngle == 0.5f));
    CHECK(scene.warnings == std::vector<std::string>{"'/materials/0/extensions/VENDOR_glow/amount' is not animated"});
    CHECK(!scene.meshes[0].primitives[0].tangents.empty());

    Pose pose(scene, 0);
    pose.seek(0.5);
    CHECK(Floats{pose.lights()[0].intensity, pose.lights()[1].intensity} == Floats{4, 4});
    CHECK(pose.cameras()[1].halfSize == glm::vec2(2, 1.5));
    CHECK(pose.materials()[0].roughness == 0);
    CHECK(pose.materials()[0].texture(TextureSlot::Emissive)->offset == glm::vec2(1, 2));
    CHECK(!pose.visible(1));
}

TEST_CASE("An extension that we lack is a warning, or if required a refusal with a safe command") {
    GltfFile file;
    file.root["extensionsUsed"] = {"VENDOR_glow", "KHR_materials_sheen", "VENDOR_glow"};
    CHECK(file.load().warnings == std::vector<std::string>{"VENDOR_glow is not supported and is ignored"});
    file.root["extensionsRequired"] = {"VENDOR_glow"};
    CHECK_THROWS_WITH(loadBytes("it's {} $(x).glb", file.glb()),
                      ContainsSubstring("requires VENDOR_glow") && ContainsSubstring(R"(/it'\''s {} $(x).glb' ')"));
}

TEST_CASE("Settings in extras become text, and the scene's beat the file's") {
    GltfFile file;
    file.root["extras"]["woodward"]["settings"] = {{"a", true}, {"b", 1}, {"c", "bokeh"}};
    file.root["scenes"][0]["extras"]["woodward"]["settings"] = {{"b", 0.25}, {"d", {1, 0.5, 0}}};
    CHECK(file.load().settings ==
          std::map<std::string, std::string>{{"a", "true"}, {"b", "0.25"}, {"c", "bokeh"}, {"d", "1,0.5,0"}});
}
