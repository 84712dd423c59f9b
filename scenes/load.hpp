#pragma once

#include <optional>
#include <string>

#include "scenes/extras/edit.hpp"
#include "scenes/scene.hpp"

namespace woodward {

struct LoadOptions {
    std::optional<std::string> scene;    ///< Index or name of one of the file's scenes. Empty: the file's default.
    std::optional<std::string> variant;  ///< Index or name of a material variant. Empty: the default materials.
    bool allowMissingTextures = false;   ///< A missing texture becomes a warning instead of an error.
    std::vector<SceneEdit> edits{};      ///< As for editScene, but they can also name any image of the file.
};

/// Reads a scene file, or builds `builtin:NAME`. Throws InputError, naming the file and the element at fault.
Scene loadScene(const std::string& source, const LoadOptions& options = {});

}  // namespace woodward
