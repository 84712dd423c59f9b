#include "scenes/load.hpp"

#include <algorithm>

#include "scenes/builtin/builtin.hpp"
#include "scenes/choose.hpp"
#include "scenes/error.hpp"
#include "scenes/extras/apply.hpp"
#include "scenes/import/assimp/assimp.hpp"
#include "scenes/import/files.hpp"
#include "scenes/import/gltf/gltf.hpp"
#include "scenes/import/textures.hpp"
#include "scenes/import/validate.hpp"
#include "scenes/load_progress.hpp"

namespace woodward {
namespace {

/// Names and paths come from the file, and must not break a message's line or steer the terminal.
std::string oneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

/// For sources that hold one scene and no variants.
void refuseChoices(const LoadOptions& options) {
    if (options.scene) chooseByIndexOrName(*options.scene, std::array{std::string()}, "scene");
    if (options.variant) chooseByIndexOrName(*options.variant, {}, "variant");
}

Draft importFile(const std::filesystem::path& file, const LoadOptions& options) {
    const std::string ending = endingOf(file);
    constexpr std::array assimpEndings{".fbx", ".obj", ".dae", ".ply", ".stl"};
    if (std::ranges::find(assimpEndings, ending) != assimpEndings.end()) {
        refuseChoices(options);
        Draft draft = importWithAssimp(file);
        draft.scene.camerasMayBeStock = true;
        return draft;
    }
    if (ending == ".gltf" || ending == ".glb" || asText(readFile(file, 4).view) == "glTF")
        return importGltf(file, options);
    throw InputError("not a kind of scene that can be read: .gltf, .glb, .fbx, .obj, .dae, .ply or .stl");
}

Scene loadFile(const std::filesystem::path& file, const LoadOptions& options, LoadProgress& progress) {
    const LoadProgress::Reader reader(progress);
    LoadProgress::Reader::note(file);  // Some formats are read in another process.
    Draft draft = importFile(file, options);
    progress.begin("Checking");
    validate(draft);
    applyExtras(draft, file, options.edits);
    loadTextures(draft, options.allowMissingTextures, progress);
    draft.scene.name = file.filename().string();
    for (std::string& warning : draft.scene.warnings) warning = oneLine(warning);
    return std::move(draft.scene);
}

}  // namespace

Scene loadScene(const std::string& source, const LoadOptions& options) {
    LoadProgress unwatched;
    return loadScene(source, options, unwatched);
}

Scene loadScene(const std::string& source, const LoadOptions& options, LoadProgress& progress) {
    constexpr std::string_view builtin = "builtin:";
    if (source.starts_with(builtin)) {
        refuseChoices(options);
        progress.begin("Building");
        Scene scene = builtinScene(source.substr(builtin.size()));
        editScene(scene, options.edits);
        return scene;
    }
    try {
        return loadFile(source, options, progress);
    } catch (const InputError& error) {
        throw InputError("{}", oneLine(source + ": " + error.what()));
    } catch (const std::bad_alloc&) {
        throw InputError("{}: not enough memory to load it", oneLine(source));
    }
}

}  // namespace woodward
