#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "tests/scenes/import/samples.hpp"

namespace woodward::test {

GltfFile::GltfFile()
    : root(json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})")) {
    const size_t positions = accessor(squarePositions, 3);
    const size_t uvs = accessor(Floats{0, 1, 1, 1, 1, 0, 0, 0}, 2);
    const size_t indices = accessor(squareIndices, 1);
    primitive() = {{"attributes", {{"POSITION", positions}, {"TEXCOORD_0", uvs}}}, {"indices", indices}};
}

size_t GltfFile::add(const std::string& list, json item) {
    root[list].push_back(std::move(item));
    return root[list].size() - 1;
}

size_t GltfFile::view(const std::string& bytes) {
    const size_t offset = binary.size();
    binary += bytes + std::string(-bytes.size() % 4, '\0');
    root["buffers"][0]["byteLength"] = binary.size();
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

size_t GltfFile::texture(const std::string& encodedImage) {
    return add("textures", {{"source", add("images", {{"bufferView", view(encodedImage)}})}});
}

void GltfFile::material(const json& material) {
    primitive()["material"] = add("materials", material);
}

void GltfFile::animate(const std::string& target, const Floats& values, size_t components,
                       const std::string& interpolation) {
    const json sampler{{"input", accessor(Floats{0, 1}, 1)},
                       {"output", accessor(values, components)},
                       {"interpolation", interpolation}};
    json& animation = root["animations"][0];
    json channel{{"sampler", animation["samplers"].size()}, {"target", {{"node", 0}, {"path", target}}}};
    if (target.starts_with('/')) {
        channel["target"] = {{"path", "pointer"}};
        channel["target"]["extensions"]["KHR_animation_pointer"]["pointer"] = target;
    }
    animation["samplers"].push_back(sampler);
    animation["channels"].push_back(channel);
}

json& GltfFile::addDracoSquare() {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (uint32_t face = 0; face < 2; ++face) {
        const auto corner = [&](size_t i) { return &squarePositions[squareIndices[face * 3 + i] * 3]; };
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), corner(0), corner(1), corner(2));
    }
    draco::EncoderBuffer buffer;
    draco::Encoder encoder;
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 12);
    encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer);

    json added{{"indices", add("accessors", {{"componentType", 5123}, {"count", 6}, {"type", "SCALAR"}})}};
    added["attributes"]["POSITION"] = add("accessors", {{"componentType", 5126}, {"count", 4}, {"type", "VEC3"}});
    added["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view({buffer.data(), buffer.size()})},
                                                         {"attributes", {{"POSITION", id}}}};
    return root["meshes"][0]["primitives"].emplace_back(added);
}

json& GltfFile::addMeshoptSquare() {
    const size_t fallback =
        add("buffers", {{"byteLength", 48}, {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}});
    std::vector<uint8_t> packed(4096);
    const auto addPacked = [&](size_t length, json packing, json accessor) {
        const size_t index = view(bytesOf(packed).substr(0, length));
        packing.update(root["bufferViews"][index]);
        root["bufferViews"][index] = {
            {"buffer", fallback}, {"byteLength", 48}, {"extensions", {{"EXT_meshopt_compression", packing}}}};
        accessor.update({{"bufferView", index}, {"count", packing["count"]}});
        return add("accessors", accessor);
    };
    Floats filtered(12);
    meshopt_encodeFilterExp(filtered.data(), 4, 12, 15, squarePositions.data()
#if MESHOPTIMIZER_VERSION >= 200
                                                            ,
                            meshopt_EncodeExpSeparate
#endif
    );
    meshopt_encodeVertexVersion(0);
    json added;
    added["attributes"]["POSITION"] =
        addPacked(meshopt_encodeVertexBuffer(packed.data(), packed.size(), filtered.data(), 4, 12),
                  {{"mode", "ATTRIBUTES"}, {"filter", "EXPONENTIAL"}, {"count", 4}, {"byteStride", 12}},
                  {{"componentType", 5126}, {"type", "VEC3"}});
    added["indices"] = addPacked(meshopt_encodeIndexBuffer(packed.data(), packed.size(), squareIndices.data(), 6),
                                 {{"mode", "TRIANGLES"}, {"count", 6}, {"byteStride", 2}},
                                 {{"componentType", 5123}, {"type", "SCALAR"}});
    return root["meshes"][0]["primitives"].emplace_back(added);
}

std::string GltfFile::glb() const {
    std::string text = root.dump();
    text.append(-text.size() % 4, ' ');
    const auto word = [](size_t number) { return bytesOf(Indices{uint32_t(number)}); };
    return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" + text +
           word(binary.size()) + std::string("BIN\0", 4) + binary;
}

Scene GltfFile::load(const LoadOptions& options) const {
    return loadBytes("scene.glb", glb(), options);
}

GltfFile everyFeature() {
    GltfFile file;
    file.root.update(json::parse(R"({
        "scenes": [{"nodes": [0, 3], "extras": {"woodward": {"settings": {"fog.albedo": [1, 1, 1]}}}}, {"nodes": [4]}],
        "scene": 0,
        "nodes": [{"mesh": 0, "skin": 0, "weights": [0.5], "children": [1], "translation": [0, 1, 0]},
                  {"children": [2], "rotation": [0, 0, 0, 1], "extensions": {"KHR_lights_punctual": {"light": 0}}},
                  {"camera": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1]},
                  {"mesh": 0, "camera": 1, "scale": [1, 2, -1], "extensions": {"KHR_node_visibility": {"visible": true}}},
                  {"mesh": 0}],
        "skins": [{"joints": [1, 2]}],
        "samplers": [{"wrapS": 33071, "minFilter": 9728}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1, "zfar": 10}},
                    {"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 1, "znear": 0, "zfar": 10}}],
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": {
            "KHR_lights_punctual": {"lights": [{"type": "spot", "range": 3, "spot": {"innerConeAngle": 0.1, "outerConeAngle": 1}}]},
            "KHR_materials_variants": {"variants": [{"name": "plain"}]}}})"));
    for (const char* format : {"png", "jpg", "webp", "tga", "bmp"})
        file.texture(encode(rowOf({9, 99, 199, 255, 1, 2, 3, 4}), format));
    file.root["textures"][0]["sampler"] = 0;
    file.material(json::parse(R"({
        "alphaMode": "MASK", "normalTexture": {"index": 1, "scale": 2}, "emissiveTexture": {"index": 2, "texCoord": 0},
        "occlusionTexture": {"index": 3},
        "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 1],
            "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}},
        "extensions": {"KHR_materials_clearcoat": {"clearcoatFactor": 1, "clearcoatTexture": {"index": 4}},
                       "KHR_materials_ior": {"ior": 1.4}}})"));
    file.primitive()["extensions"] =
        json::parse(R"({"KHR_materials_variants": {"mappings": [{"material": 0, "variants": [0]}]}})");
    file.attribute("NORMAL") = file.accessor(Floats{0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, 3);
    file.attribute("COLOR_0") = file.accessor(std::vector<uint8_t>(16, 200), 4, true);
    file.attribute("JOINTS_0") = file.accessor(std::vector<uint8_t>(16, 1), 4);
    file.attribute("WEIGHTS_0") = file.accessor(Floats(16, 0.25f), 4);
    json sparse{{"count", 1}, {"indices", {{"bufferView", file.view("\2")}, {"componentType", 5121}}}};
    sparse["values"]["bufferView"] = file.view(bytesOf(Floats{0, 0, 1}));
    file.primitive()["targets"][0]["POSITION"] =
        file.add("accessors", {{"componentType", 5126}, {"count", 4}, {"type", "VEC3"}, {"sparse", sparse}});
    file.root["skins"][0]["inverseBindMatrices"] = file.accessor(Floats(32, 0.5f), 16);
    file.root["nodes"][3]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = 0;
    file.root["meshes"][0]["primitives"].push_back({{"attributes", {{"POSITION", 0}}}, {"mode", 5}, {"material", 0}});
    file.addDracoSquare();
    file.addMeshoptSquare();
    file.root["materials"][0]["extensions"].update(json::parse(R"({
        "KHR_materials_transmission": {"transmissionFactor": 1}, "KHR_materials_dispersion": {"dispersion": 1},
        "KHR_materials_volume": {"thicknessFactor": 1, "attenuationDistance": 2}})"));
    file.root["materials"][0]["extras"]["woodward"] = {{"model", "hair"}, {"thickness_map", 3}, {"wetness", 1}};
    file.root["nodes"][1]["extras"] = json::parse(R"({"woodward.shadows": 0, "woodward.slide": 2, "woodward": {
        "probe": {"size": [1, 2, 3]}, "decal": {"material": 0}, "fog": {"edge": 1}, "emitter": {"count": 4, "kind": "rain"}}})");
    file.root["nodes"][3]["extras"]["woodward"] = R"({"zone": true, "portal": true})";
    file.root["nodes"][3]["children"] = {file.add("nodes", json::parse(R"({
        "mesh": 0, "extras": {"woodward": {"decal": 1, "projector": {"range": 2}}}})"))};
    file.animate("rotation", Floats(24, 0.5f), 4, "CUBICSPLINE");
    file.animate("weights", {0, 1}, 1);
    file.animate("/nodes/2/translation", {0, 0, 0, 1, 1, 1}, 3);
    file.animate("/nodes/3/extensions/KHR_node_visibility/visible", {1, 0}, 1, "STEP");
    file.animate("/materials/0/pbrMetallicRoughness/baseColorFactor", Floats(8, 0.5f), 4);
    file.animate("/extensions/KHR_lights_punctual/lights/0/range", {1, 2}, 1);
    file.animate("/cameras/0/perspective/yfov", {1, 2}, 1);
    return file;
}

}  // namespace woodward::test
