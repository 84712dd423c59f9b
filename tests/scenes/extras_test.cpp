#include "scenes/animation/pose.hpp"
#include "scenes/extras/keys.hpp"
#include "tests/scenes/import/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/vectors.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

/// The square as node 'Wall' of material 'Paint', beside an empty, 'Empty.001', and a spot, 'Lamp 1'.
/// Nothing uses the material 'Stain' or the images 'red' and 'green'.
GltfFile room() {
    GltfFile file;
    file.root.update(json::parse(R"({
        "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"name": "Wall", "mesh": 0}, {"name": "Empty.001", "scale": [2, 3, 4]},
                  {"name": "Lamp 1", "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "spot": {}}]}}})"));
    file.material({{"name", "Paint"}});
    file.root["images"][file.texture(encode(rowOf({255, 0, 0, 255})))]["name"] = "red";
    file.root["images"][file.texture(encode(rowOf({0, 255, 0, 255})))]["name"] = "green";
    file.add("materials", json::parse(R"({"name": "Stain", "emissiveTexture": {"index": 0}})"));
    return file;
}

Scene withExtras(const std::string& owner, const std::string& extras, GltfFile file = room()) {
    file.root[json::json_pointer(owner)]["extras"] = json::parse(extras);
    return file.load();
}

Scene withNode(int node, const std::string& fields, const GltfFile& file = room()) {
    return withExtras("/nodes/" + std::to_string(node), R"({"woodward": )" + fields + "}", file);
}

Scene edited(std::vector<SceneEdit> edits) {
    return room().load({.edits = std::move(edits)});
}

bool isGreen(const Scene& scene, std::optional<uint32_t> image) {
    return image && scene.images.at(*image).values == std::vector<uint8_t>{0, 255, 0, 255};
}

}  // namespace

TEST_CASE("Transmission, volume and dispersion are read, and can be animated") {
    GltfFile file;
    file.root["extensionsRequired"] = {"KHR_materials_transmission", "KHR_materials_volume",
                                       "KHR_materials_dispersion"};
    file.texture(encode(rowOf({0, 255, 0, 255})));
    file.material(json::parse(R"({"extensions": {
        "KHR_materials_transmission": {"transmissionFactor": 0.5, "transmissionTexture": {"index": 0}},
        "KHR_materials_volume": {"thicknessFactor": 2, "thicknessTexture": {"index": 0}, "attenuationDistance": 3,
                                 "attenuationColor": [1, 0.5, 0]},
        "KHR_materials_dispersion": {"dispersion": 4}}})"));
    file.animate("/materials/0/extensions/KHR_materials_volume/thicknessFactor", {0, 8}, 1);
    const Scene scene = file.load();
    const Material& glass = scene.materials[0];
    CHECK((glass.transmission == 0.5f && glass.thickness == 2 && glass.dispersion == 4));
    CHECK((glass.attenuationDistance == 3.0f && glass.attenuationColor == glm::vec3(1, 0.5f, 0)));
    CHECK((glass.texture(TextureSlot::Transmission) && glass.texture(TextureSlot::Thickness)));
    Pose pose(scene, 0);
    pose.seek(0.5);
    CHECK(pose.materials()[0].thickness == 4);
}

TEST_CASE("Every spelling of extras gives the same material") {
    const std::string extras = GENERATE(
        R"({"woodward": {"model": "skin", "scatter_distance": [1, 2, 3], "thickness_map": 1}})",
        R"({"woodward": "{\"model\": \"skin\", \"scatter_distance\": [1, 2, 3], \"thickness_map\": 1}"})",
        R"({"woodward.model": "Skin", "woodward.scatter_distance": "1, 2, 3", "woodward.thickness_map": "green", "x": 1})");
    const Scene scene = withExtras("/materials/0", extras);
    CHECK(scene.materials[0].model == MaterialModel::Skin);
    CHECK(scene.materials[0].scatterDistance == glm::vec3(1, 2, 3));
    CHECK(isGreen(scene, scene.materials[0].texture(TextureSlot::Thickness).value().image));
}

TEST_CASE("An empty can be each kind of fixture") {
    const Scene scene = withNode(1, R"({"probe": {"blend": 0.5}, "zone": 1, "portal": {"size": [1, 3]},
        "decal": {"material": "Stain", "normal": 0}, "fog": {"size": 8, "density": 2}, "projector": {"range": 7},
        "slide": "green", "shadows": 0, "emitter": {"count": 9, "kind": "rain", "opacity": 0.5}})");
    CHECK((scene.probes.at(0).box.node == 1 && scene.probes[0].blend == 0.5f));
    CHECK(scene.zones.at(0).box.halfSize == glm::vec3(1));
    CHECK(scene.portals.at(0).halfSize == glm::vec2(0.5f, 1.5f));
    CHECK((scene.decals.at(0).normal == 0 && scene.materials[scene.decals[0].material].texture(TextureSlot::Emissive)));
    CHECK((scene.fogVolumes.at(0).box.halfSize == glm::vec3(4) && scene.fogVolumes[0].density == 2));
    const Emitter& rain = scene.emitters.at(0);
    CHECK((rain.kind == ParticleKind::Rain && rain.count == 9 && rain.velocity.y == -9 && rain.color.a == 0.5f));
    const Light& beam = scene.lights.at(1);
    CHECK((beam.type == LightType::Projector && beam.halfSize == glm::vec2(2, 3) && beam.range == 7.0f));
    CHECK((isGreen(scene, beam.image) && !beam.castsShadows && scene.lights[0].castsShadows));
}

TEST_CASE("A fixture takes its box from its node's mesh") {
    GltfFile file = room();
    // Level, 4 long along X and 2 along Z, with the top of its image towards +X.
    file.attribute("POSITION") = file.accessor(Floats{0, 5, 0, 0, 5, 2, 4, 5, 2, 4, 5, 0}, 3);
    file.root["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 1;
    const auto frameOf = [](const Scene& scene, uint32_t node) { return Pose(scene, {}).worldFromNode(node); };

    const Scene decal = withNode(0, R"({"decal": true})", file);
    const NodeBox box = decal.decals.at(0).box;
    CHECK(frameOf(decal, box.node) == glm::dmat4(0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 2, 5, 1, 1));
    CHECK(box.halfSize == glm::vec3(1, 2, 0.25f));
    CHECK((!decal.nodes[0].mesh && decal.meshes.empty()));
    CHECK(isGreen(decal, decal.materials[decal.decals[0].material].texture(TextureSlot::BaseColor).value().image));

    const Scene projector = withNode(0, R"({"projector": {}})", file);
    CHECK((isGreen(projector, projector.lights.at(1).image) && !projector.nodes[0].mesh));

    const Scene probe = withNode(0, R"({"probe": true})", file);
    CHECK(probe.nodes[0].mesh);
    CHECK(gap(probe.probes.at(0).box.halfSize, glm::vec3(2, 0, 1)) < 0.01);
}

TEST_CASE("A slide can be a file beside the scene") {
    const ScratchFolder folder;
    folder.write("maps/gobo.png", encode(rowOf({0, 255, 0, 255})));
    GltfFile file = room();
    file.root["extensions"]["KHR_lights_punctual"]["lights"][0]["extras"]["woodward.slide"] = "//maps\\gobo.png";
    const Scene scene = loadScene(folder.write("a.glb", file.glb()));
    CHECK(isGreen(scene, scene.lights[0].image));
}

TEST_CASE("A wrong field is refused by its name and its node's") {
    const auto [fields, reason] = GENERATE(table<std::string, std::string>({
        {R"({"prob": true})", "unknown field 'prob'; the nearest is 'probe'"},
        {R"({"fog": {"densty": 1}})", "unknown field 'fog.densty'; the nearest is 'fog.density'"},
        {R"({"probe": {"blend": 2}})", "probe.blend takes a number from 0 to 1, not '2'"},
        {R"({"zone": {"size": [1, 2]}})", "zone.size takes 3 numbers"},
        {R"({"zone": "room"})", "zone takes an object, true or false, not 'room'"},
        {R"({"emitter": {"count": 1.5}})", "emitter.count takes a whole number"},
        {R"({"emitter": {"kind": "hail"}})", "one of smoke, spark, rain, snow"},
        {R"({"decal": {}})", "decal.material is missing"},
        {R"({"decal": {"material": "stian"}})", "the nearest is 'Stain'"},
        {R"({"projector": 1, "slide": "gren"})", "the nearest is 'green'"},
        {R"({"projector": 1, "slide": 2})", "an index below 2"},
        {R"({"shadows": false})", "shadows needs a light"},
        {R"("{'probe': 1}")", "takes a JSON object"},
    }));
    CHECK_THROWS_WITH(withNode(1, fields), ContainsSubstring("node 1 'Empty.001': ") && ContainsSubstring(reason));
}

TEST_CASE("Fixtures past their limits are refused") {
    const auto repeated = [](size_t count, const std::string& fields) {
        GltfFile file;
        file.root.erase("scenes");
        for (size_t i = 0; i < count; ++i) file.add("nodes", {{"extras", {{"woodward", fields}}}});
        return file.load();
    };
    CHECK(repeated(maxZones, R"({"zone": 1})").zones.size() == maxZones);
    CHECK_THROWS_WITH(repeated(maxZones + 1, R"({"zone": 1})"), ContainsSubstring("at most 31"));
    CHECK_THROWS_WITH(repeated(2, R"({"emitter.count": 600000})"), ContainsSubstring("1200000 particles"));
    Scene full = room().load();
    full.lights.resize(maxLights);
    CHECK_THROWS_WITH(editScene(full, std::array{SceneEdit{"node.Wall.probe", "1"}}),
                      ContainsSubstring("limit is 65535"));
}

TEST_CASE("Edits name materials and nodes, dots and spaces included") {
    const Scene scene = edited({{"material.Paint.model", "hair"},
                                {"material.1.wetness", "0.5"},
                                {"node.Lamp 1.shadows", "off"},
                                {"node.Empty.001.slide", "green"},
                                {"node.Empty.001.projector", R"({"intensity": 5})"},
                                {"node.Empty.001.probe.size", "2,4,6"}});
    CHECK((scene.materials[0].model == MaterialModel::Hair && scene.materials[1].wetness == 0.5f));
    CHECK_FALSE(scene.meshes[0].primitives[0].tangents.empty());
    CHECK_FALSE(scene.lights[0].castsShadows);
    CHECK((isGreen(scene, scene.lights.at(1).image) && scene.lights[1].intensity == 5));
    CHECK(scene.probes.at(0).box.halfSize == glm::vec3(1, 2, 3));
}

TEST_CASE("Edits change and remove what the file says") {
    Scene scene = withNode(0, R"({"probe": true, "zone": true})");
    editScene(scene, std::vector<SceneEdit>{{"node.Wall.probe.blend", "1"}, {"node.Wall.zone", "false"}});
    REQUIRE(scene.probes.size() == 1);
    CHECK((scene.probes[0].blend == 1 && scene.zones.empty()));
}

TEST_CASE("A wrong edit suggests the nearest name or field") {
    const auto [key, reason] = GENERATE(table<std::string, std::string>({
        {"material.paint.model", "unknown material 'paint'; the nearest is 'Paint'"},
        {"material.Paint.modle", "the nearest is 'model'"},
        {"material.model", "needs a name and a field"},
        {"node.Empty.002.probe.blend", "unknown node 'Empty.002'; the nearest is 'Empty.001'"},
        {"node.Empty.001.prob.blend", "the nearest is 'probe.blend'"},
        {"node.7.zone", "unknown node '7'"},
    }));
    CHECK_THROWS_WITH(edited({{key, "1"}}), ContainsSubstring(key + ": ") && ContainsSubstring(reason));
}

TEST_CASE("Edits add, place and set a light, in any order") {
    const Scene scene = edited({{"node.Key.1.light.cone", "10,30"},
                                {"node.Key.1.position", "6000000.125,2,3"},
                                {"node.Key.1.direction", "0,-2,0"},
                                {"node.Key.1.add_light", "spot"},
                                {"node.Key.1.add_light", "spot"},
                                {"node.Key.1.light.range", "4"},
                                {"node.Lamp 1.light", R"({"intensity": 7, "range": 0})"}});
    REQUIRE(scene.lights.size() == 2);
    CHECK((scene.lights[0].intensity == 7 && !scene.lights[0].range));
    const Light& key = scene.lights[1];
    CHECK((key.type == LightType::Spot && key.range == 4.0f && key.outerConeAngle == glm::radians(30.0f)));
    const glm::dmat4 place = Pose(scene, {}).worldFromNode(key.node);
    CHECK(place[3] == glm::dvec4(6000000.125, 2, 3, 1));
    CHECK(place[2].y == Approx(1));

    CHECK_THROWS_WITH(edited({{"node.Lamp 1.light.cone", "30,10"}}), ContainsSubstring("inner and an outer"));
    CHECK_THROWS_WITH(edited({{"node.Wall.direction", "0"}}), ContainsSubstring("not all 0"));
    CHECK_THROWS_WITH(edited({{"node.Key.position", "0"}}), ContainsSubstring("unknown node 'Key'"));
}

TEST_CASE("A key that is written for a node reaches it alone, whatever its name") {
    Scene names;
    for (const char* name : {"", "0", "0.0", "twin", "twin", "a=b", "x.light", "line\n"}) names.nodes.push_back({name});
    for (uint32_t node = 0; node < names.nodes.size(); ++node) {
        Scene scene = names;
        const std::array edits{SceneEdit{nodeKey(scene, node, "visible"), "false"}};
        CAPTURE(edits[0].key);
        CHECK(edits[0].key.find_first_of("=\n") == std::string::npos);
        editScene(scene, edits);
        for (uint32_t other = 0; other < scene.nodes.size(); ++other)
            CHECK(scene.nodes[other].visible == (other != node));
    }
}
