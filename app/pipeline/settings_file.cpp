#include "app/pipeline/settings_file.hpp"

#include "app/pipeline/json_file.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

using Json = nlohmann::ordered_json;

constexpr int fileVersion = 1;
constexpr size_t maxFileBytes = 1 << 16;

void findImageBeside(const std::filesystem::path& file, Assignment& edit) {
    if (!edit.key.ends_with(".slide") && !edit.key.ends_with(".thickness_map")) return;
    const std::filesystem::path image = file.parent_path() / edit.value;
    if (std::error_code error; std::filesystem::is_regular_file(image, error)) edit.value = image;
}

}  // namespace

std::vector<Assignment> readSettingsFile(const std::filesystem::path& file) {
    try {
        std::vector<Assignment> assignments = assignmentsIn(readVersionedJson(file, fileVersion, maxFileBytes));
        Settings trial;
        for (Assignment& assignment : assignments) {
            isSceneEdit(assignment.key) ? findImageBeside(file, assignment) : assign(trial, assignment);
        }
        return assignments;
    } catch (const InputError& error) {
        throw InputError("settings file '{}': {}", file.string(), error.what());
    }
}

std::string settingsFileText(Settings settings, std::span<const SceneEdit> edits) {
    Json root{{"version", fileVersion}};
    settings.describe([&](const Setting& setting) {
        // Numbers and switches are spelled as JSON spells them. The rest are words.
        const std::string text = valueText(setting);
        const bool isName = std::holds_alternative<std::string*>(setting.value);
        root[std::string(setting.key)] = !isName && Json::accept(text) ? Json::parse(text) : Json(text);
    });
    for (const auto& [key, value] : edits) {
        root.erase(key);  // Its last place counts.
        root[key] = value;
    }
    return root.dump(4, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace woodward
