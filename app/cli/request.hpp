#pragma once

#include "app/pipeline/settings_text.hpp"
#include "app/pipeline/shot.hpp"
#include "scenes/choose.hpp"
#include "scenes/load.hpp"

namespace woodward {

inline constexpr std::string_view defaultScene = "builtin:street";
inline constexpr double minFovDegrees = 0.01;
inline constexpr double maxFovDegrees = 179;
/// The environments that are not files.
inline constexpr std::array<std::string_view, 4> environmentNames{"auto", "none", "white", "studio"};

/// What to show: the options that view, capture and bench share.
struct Request {
    std::string source{defaultScene};
    LoadOptions load;
    Shot shot;
    SettingLayers settings;
    std::string shaderFolder;  ///< The viewer follows the edits of its files.
};

/// Adds one of `--set` or of a settings file. Throws InputError for a bad setting; an edit is checked with its scene.
void addAssignment(Request& request, const Assignment& assignment);

struct LoadedScene {
    std::unique_ptr<Scene> scene;  ///< Stays in place for the pipeline that refers to it.
    Settings settings;
    std::vector<std::string> warnings;  ///< Each one once.
};

/// Checks a request against its scene, and gives its settings. Adds each warning once. Throws InputError.
Settings resolveRequest(const Request& request, const Scene& scene, std::vector<std::string>& warnings);

/// Does all of a request that needs no GL, and so can run on any thread. Throws InputError.
LoadedScene loadRequest(const Request& request);

}  // namespace woodward
