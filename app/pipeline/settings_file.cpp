#include "app/pipeline/settings_file.hpp"

#include <nlohmann/json.hpp>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "scenes/error.hpp"

namespace woodward {
namespace {

using Json = nlohmann::ordered_json;

constexpr int fileVersion = 1;
constexpr size_t maxFileBytes = 1 << 16;
constexpr int maxDepth = 8;

/// Reads as a stream, so that a pipe will do.
Json parseFile(const std::filesystem::path& file) {
    std::string text(maxFileBytes + 1, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(text.data(), std::ssize(text));
    if (!stream.is_open() || stream.bad()) throw InputError("{}", std::strerror(errno));
    text.resize(stream.gcount());
    if (text.size() > maxFileBytes) throw InputError("it is larger than {} KiB", maxFileBytes >> 10);

    const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > maxDepth) throw InputError("it is nested more than {} deep", maxDepth);
        return true;
    };
    try {
        return Json::parse(text, limitDepth, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw InputError("{}", message.substr(message.find(' ') + 1));  // Past the library's own error code.
    }
}

void checkVersion(const Json& version) {
    if (version == fileVersion) return;
    if (version.is_number() && version > fileVersion) {
        throw InputError("its version {} needs a newer Woodward; this one reads {}", version.dump(), fileVersion);
    }
    throw InputError("\"version\" must be {}", fileVersion);
}

void flatten(const Json& group, const std::string& prefix, std::vector<Assignment>& assignments) {
    for (const auto& [name, value] : group.items()) {
        if (value.is_object() && !(value.empty() && isSceneEdit(prefix + name))) {
            flatten(value, prefix + name + ".", assignments);
        } else {
            assignments.push_back({prefix + name, value.is_string() ? value.get<std::string>() : value.dump()});
        }
    }
}

void findImageBeside(const std::filesystem::path& file, Assignment& edit) {
    if (!edit.key.ends_with(".slide") && !edit.key.ends_with(".thickness_map")) return;
    const std::filesystem::path image = file.parent_path() / edit.value;
    if (std::error_code error; std::filesystem::is_regular_file(image, error)) edit.value = image;
}

}  // namespace

std::vector<Assignment> readSettingsFile(const std::filesystem::path& file) {
    try {
        Json root = parseFile(file);
        if (!root.is_object()) throw InputError("it must hold a JSON object");
        checkVersion(root.value("version", Json(fileVersion)));
        root.erase("version");

        std::vector<Assignment> assignments;
        flatten(root, "", assignments);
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
