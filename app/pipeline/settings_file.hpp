// Settings as JSON: an object of dotted keys or of nested groups, with an optional "version".
#pragma once

#include <filesystem>

#include "app/pipeline/settings_text.hpp"
#include "scenes/extras/edit.hpp"

namespace woodward {

/// The file's assignments in order: valid settings, and edits of a scene (isSceneEdit), which only that can check.
/// Throws an InputError that names the file.
std::vector<Assignment> readSettingsFile(const std::filesystem::path& file);

/// A file that holds every setting, so that it gives the same result over any preset and scene.
std::string settingsFileText(Settings settings, std::span<const SceneEdit> edits = {});

}  // namespace woodward
