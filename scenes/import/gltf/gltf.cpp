#include "scenes/import/gltf/gltf.hpp"

#include <algorithm>
#include <set>

#include "scenes/choose.hpp"
#include "scenes/error.hpp"
#include "scenes/import/gltf/import.hpp"

namespace woodward {
namespace {

using gltf::Element;

constexpr std::array supportedExtensions = std::to_array<std::string_view>({
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_dispersion",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
    "KHR_xmp",  // Metadata, which changes no picture.
    "KHR_xmp_json_ld",
});
constexpr std::string_view basisu = "KHR_texture_basisu";

std::set<std::string> unsupportedOf(Element names) {
    std::set<std::string> unsupported;
    for (size_t i = 0; i < names.size(); ++i) {
        if (std::ranges::count(supportedExtensions, names[i].text()) == 0) unsupported.insert(names[i].text());
    }
    return unsupported;
}

std::string shellQuoted(const std::filesystem::path& file) {
    std::string quoted = file.native().starts_with('-') ? "'./" : "'";
    for (const char letter : file.native()) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

std::string conversionCommand(std::string_view extension, const std::filesystem::path& file) {
    const std::string from = shellQuoted(file);
    const std::string to = shellQuoted(std::filesystem::path(file).replace_extension(".plain.glb"));
    if (extension == basisu) return fmt::format("npx @gltf-transform/cli ktxdecompress {} {}", from, to);
    return fmt::format("assimp export {} {} -fglb2", from, to);
}

bool allTexturesHaveFallbacks(const tinygltf::Model& model) {
    return std::ranges::all_of(model.textures, [](const tinygltf::Texture& texture) { return texture.source >= 0; });
}

/// Refuses a file that requires what we lack. Returns a warning for each such extension that is optional.
std::vector<std::string> checkExtensions(const gltf::Document& document, const std::filesystem::path& file) {
    for (const std::string& name : unsupportedOf(document.root["extensionsRequired"])) {
        if (name == basisu && allTexturesHaveFallbacks(document.model)) continue;
        throw InputError("requires {}, which is not supported; convert it with: {}", name,
                         conversionCommand(name, file));
    }
    std::vector<std::string> warnings;
    for (const std::string& name : unsupportedOf(document.root["extensionsUsed"])) {
        warnings.push_back(fmt::format("{} is not supported{}", name,
                                       name == basisu ? "; its fallback images are used" : " and is ignored"));
    }
    return warnings;
}

/// A texture with no fallback, or a KTX2 file in the place of one, gets the advice that a required extension would.
void explainKtx(std::vector<ImageSource>& images, const std::filesystem::path& file) {
    for (ImageSource& image : images) {
        image.read = [read = std::move(image.read), file] {
            Bytes bytes = read();
            if (!asText(bytes.view).starts_with("\xabKTX")) return bytes;
            throw InputError("KTX2 ({}) is not supported; convert it with: {}", basisu,
                             conversionCommand(basisu, file));
        };
    }
}

void readSettings(Element owner, Scene& scene) {
    for (const auto& [key, value] : owner["extras/woodward/settings"].spelledMembers()) {
        if (!value)
            throw InputError("extras.woodward.settings: '{}' must be a flag, a number, text or a list of numbers", key);
        scene.settings[key] = *value;
    }
}

std::optional<size_t> chooseScene(const tinygltf::Model& model, const LoadOptions& options, Scene& scene) {
    for (const tinygltf::Scene& each : model.scenes) scene.sceneNames.push_back(each.name);
    if (options.scene) return chooseByIndexOrName(*options.scene, scene.sceneNames, "scene");
    if (model.scenes.empty()) return std::nullopt;
    return std::max(model.defaultScene, 0);
}

std::optional<size_t> chooseVariant(Element root, const LoadOptions& options, Scene& scene) {
    const Element variants = root["extensions/KHR_materials_variants/variants"];
    for (size_t i = 0; i < variants.size(); ++i) scene.variantNames.push_back(variants[i].text("name"));
    if (!options.variant) return std::nullopt;
    return chooseByIndexOrName(*options.variant, scene.variantNames, "variant");
}

}  // namespace

/// Blender cannot nest custom properties by hand, so "woodward.model" at the top stands for a member too.
void gltf::noteExtras(Import& import, Element element, bool ofNode, uint32_t index) {
    constexpr std::string_view prefix = "woodward.";
    const Element extras = element["extras"];
    for (const std::string& key : extras.keys()) {
        if (!(key + '.').starts_with(prefix) || !extras[key]) continue;
        import.draft.extras.push_back({ofNode,
                                       index,
                                       key.substr(std::min(prefix.size(), key.size())),
                                       {import.document.json, extras[key].json()}});
    }
}

Draft importGltf(const std::filesystem::path& file, const LoadOptions& options) {
    gltf::Document document = gltf::parseDocument(readFile(file));
    Draft draft;
    draft.scene.warnings = checkExtensions(document, file);
    const std::optional<size_t> scene = chooseScene(document.model, options, draft.scene);
    const std::optional<size_t> variant = chooseVariant(document.root, options, draft.scene);
    readSettings(document.root, draft.scene);
    if (scene) readSettings(document.root["scenes"][*scene], draft.scene);

    const SceneFolder folder(file);
    loadBuffers(document, folder);
    gltf::Import import{document, Budget(document.storedBytes), std::move(draft)};
    readNodes(import, scene);
    readMaterials(import, folder);
    explainKtx(import.draft.images, file);
    readMeshes(import, variant);
    readAnimations(import);
    return std::move(import.draft);
}

}  // namespace woodward
