#include "scenes/import/context.hpp"
#include "scenes/import/gltf/fields.hpp"
#include "scenes/import/gltf/import.hpp"

namespace woodward::gltf {
namespace {

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

Sampler samplerOf(const tinygltf::Sampler& source) {
    using enum Filter;
    Sampler sampler{.wrapU = wrapOf(source.wrapS), .wrapV = wrapOf(source.wrapT)};
    if (source.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST) sampler.magnify = Nearest;
    const auto minified = [&](Filter within, std::optional<Filter> between) {
        sampler.minify = within;
        sampler.mipmap = between;
        return sampler;
    };
    switch (source.minFilter) {
        case TINYGLTF_TEXTURE_FILTER_NEAREST: return minified(Nearest, std::nullopt);
        case TINYGLTF_TEXTURE_FILTER_LINEAR: return minified(Linear, std::nullopt);
        case TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST: return minified(Nearest, Nearest);
        case TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST: return minified(Linear, Nearest);
        case TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR: return minified(Nearest, Linear);
        default: return sampler;
    }
}

/// The image of a texture. One that has none gets a source that says so.
uint32_t imageOf(Import& import, size_t texture) {
    const Element source = import.document.root["textures"][texture];
    if (const auto webp = source.whole("extensions/EXT_texture_webp/source")) return *webp;
    if (const auto plain = source.whole("source")) return *plain;
    if (const auto ktx = source.whole("extensions/KHR_texture_basisu/source")) return *ktx;
    import.draft.images.push_back({label("texture", texture), []() -> Bytes { throw InputError("has no image"); }});
    return import.draft.images.size() - 1;
}

TextureUse readTextureUse(const Document& document, Element info, std::span<const TextureUse> textures) {
    const std::optional<size_t> index = info.index("index", document.model.textures.size());
    if (!index) throw InputError("index is missing");
    TextureUse use = textures[*index];
    use.uvSet = info.index("extensions/KHR_texture_transform/texCoord", maxUvSets)
                    .value_or(info.index("texCoord", maxUvSets).value_or(0));
    return use;
}

AlphaMode alphaModeOf(const std::string& name) {
    if (name == "MASK") return AlphaMode::Mask;
    if (name == "BLEND") return AlphaMode::Blend;
    if (name.empty() || name == "OPAQUE") return AlphaMode::Opaque;
    throw InputError("alphaMode is '{}', not OPAQUE, MASK or BLEND", name);
}

Material readMaterial(const Document& document, Element source, std::span<const TextureUse> textures) {
    Material material{.name = source.text("name"),
                      .alphaMode = alphaModeOf(source.text("alphaMode")),
                      .doubleSided = source.flag("doubleSided", false),
                      .unlit = bool(source["extensions/KHR_materials_unlit"]),
                      .specularGlossiness = bool(source[specularGlossinessPath])};
    for (const TextureField& field : textureFields()) {
        const Element info = source[field.path];
        if (!info || !appliesTo(field.path, material)) continue;
        material.texture(field.slot) = within(field.path, [&] { return readTextureUse(document, info, textures); });
    }
    readFields(source, material);
    return material;
}

ImageSource imageSource(const Document& document, size_t index, const SceneFolder& folder) {
    const Element image = document.root["images"][index];
    const std::optional<size_t> view = image.whole("bufferView");
    std::string name = labelWithUri("image", index, image);
    if (view) return {std::move(name), [bytes = document.views[*view]] { return bytes; }, image.text("name")};
    return {std::move(name), [uri = image.text("uri"), folder] { return readUri(uri, folder); }, image.text("name")};
}

/// Files that were merged from several often list the same image many times.
std::vector<uint32_t> firstEqualImages(Element images) {
    std::map<std::pair<std::optional<size_t>, std::string>, uint32_t> seen;
    std::vector<uint32_t> firsts(images.size());
    for (size_t i = 0; i < firsts.size(); ++i) {
        firsts[i] = seen.try_emplace({images[i].whole("bufferView"), images[i].text("uri")}, i).first->second;
    }
    return firsts;
}

}  // namespace

void readMaterials(Import& import, const SceneFolder& folder) {
    const Document& document = import.document;
    for (size_t i = 0; i < document.root["images"].size(); ++i) {
        import.draft.images.push_back(imageSource(document, i, folder));
    }
    const std::vector<uint32_t> firsts = firstEqualImages(document.root["images"]);
    std::vector<TextureUse> textures;
    for (const tinygltf::Texture& texture : document.model.textures) {
        const uint32_t image = imageOf(import, textures.size());
        textures.push_back(
            {.image = image < firsts.size() ? firsts[image] : image,
             .sampler = texture.sampler < 0 ? Sampler() : samplerOf(document.model.samplers[texture.sampler])});
    }
    const Element materials = document.root["materials"];
    for (size_t i = 0; i < materials.size(); ++i) {
        import.draft.scene.materials.push_back(within(label("material", i, materials[i].text("name")),
                                                      [&] { return readMaterial(document, materials[i], textures); }));
        noteExtras(import, materials[i], false, i);
    }
    import.draft.scene.materials.push_back({.name = "default"});
}

}  // namespace woodward::gltf
