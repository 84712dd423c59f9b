#include "scenes/extras/apply.hpp"

#include <array>

#include "scenes/choose.hpp"
#include "scenes/extras/editor.hpp"
#include "scenes/image/decode.hpp"
#include "scenes/import/context.hpp"

namespace woodward {
namespace {

using extras::Editor;
using extras::Value;

/// Finds an image by its name, or else by its index, or else as a file.
class ImageFinder {
public:
    /// `addFile` appends to the list whose names are given.
    ImageFinder(std::vector<std::string> names, std::function<uint32_t(const std::string&)> addFile)
        : names_(std::move(names)), addFile_(std::move(addFile)) {
        for (uint32_t i = 0; i < names_.size(); ++i) known_.emplace(names_[i], i);
        known_.erase("");
    }

    uint32_t operator()(const Value& value) {
        const std::string name = value.name().value_or("");
        if (const auto found = known_.find(name); found != known_.end()) return found->second;
        if (value.index() && *value.index() < names_.size()) return *value.index();
        if (name.empty()) value.refuse(fmt::format("an image's name, a file, or an index below {}", names_.size()));
        if (endingOf(name).empty()) throw InputError("{}: {}", value.path(), unknownName("image", name, names_));
        const uint32_t added = within(fmt::format("{} '{}'", value.path(), name), [&] { return addFile_(name); });
        return known_[name] = added;
    }

private:
    std::vector<std::string> names_;
    std::function<uint32_t(const std::string&)> addFile_;
    std::map<std::string, uint32_t> known_;
};

ImageFinder draftImages(Draft& draft, const std::function<Bytes(const std::string&)>& read) {
    return {namesOf(draft.images), [&draft, read](const std::string& file) {
                draft.images.push_back({fmt::format("image '{}'", file), [=] { return read(file); }});
                return uint32_t(draft.images.size() - 1);
            }};
}

/// Lights are added first, since that may make their node. They are set last, since another field may make a projector.
enum class Turn : uint8_t { First, Middle, Last };
constexpr std::array turns{Turn::First, Turn::Middle, Turn::Last};

Turn turnOf(std::string_view path) {
    if (extras::endsInField(path, extras::addLightField)) return Turn::First;
    return extras::endsInField(path, extras::lightFields()) || path == "light" ? Turn::Last : Turn::Middle;
}

void applyEdits(Scene& scene, std::span<const SceneEdit> edits, ImageFinder images) {
    if (edits.empty()) return;
    Editor editor(scene, std::move(images));
    for (const Turn turn : turns) {
        for (const SceneEdit& edit : edits) {
            if (turnOf(edit.key) == turn) within(edit.key, [&] { editor.set(edit); });
        }
    }
    editor.finish();
}

void applyOne(Editor& editor, const Draft& draft, const Extra& extra) {
    const Value value(extra.path, *extra.value);
    const uint32_t i = extra.index;
    const std::string owner = extra.ofNode ? label("node", draft.nodeNumbers[i], draft.scene.nodes[i].name)
                                           : label("material", i, draft.scene.materials[i].name);
    within(owner + ": extras.woodward",
           [&] { extra.ofNode ? editor.setNode(i, value) : editor.setMaterial(i, value); });
}

void applyOwnExtras(Draft& draft, const SceneFolder& folder) {
    Editor editor(draft.scene,
                  draftImages(draft, [folder](const std::string& name) { return readFile(folder.findMoved(name)); }));
    for (const Turn turn : turns) {
        for (const Extra& extra : draft.extras) {
            if (turnOf(extra.path) == turn) applyOne(editor, draft, extra);
        }
    }
    editor.finish();
}

}  // namespace

void applyExtras(Draft& draft, const std::filesystem::path& file, std::span<const SceneEdit> edits) {
    if (!draft.extras.empty()) applyOwnExtras(draft, SceneFolder(file));
    applyEdits(draft.scene, edits, draftImages(draft, [](const std::string& name) { return readFile(name); }));
}

void editScene(Scene& scene, std::span<const SceneEdit> edits) {
    applyEdits(scene, edits, {std::vector<std::string>(scene.images.size()), [&](const std::string& file) {
                                  scene.images.push_back(decodeImage(readFile(file).view));
                                  return uint32_t(scene.images.size() - 1);
                              }});
}

}  // namespace woodward
