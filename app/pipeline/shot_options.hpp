// What to picture, in the terms of the command line. It is part of the public API, and so includes no GL.
#pragma once

#include <string>

#include "renderer/shading/background.hpp"

namespace woodward {

inline constexpr int maxShotFrames = 100'000;

struct Shot {
    glm::ivec2 size{1280, 720};
    std::optional<std::string> camera;  ///< Index or name. Empty: the first, or else a view that frames the scene.
    std::optional<glm::dvec3> eye;      ///< Either of these makes a free camera; the other then comes from framing.
    std::optional<glm::dvec3> target;
    std::optional<double> fovDegrees;  ///< Vertical. It also overrides that of a scene's perspective camera.
    std::string environment = "auto";  ///< As --env.
    Background background;
    std::optional<std::string> animation;  ///< Index, name or `none`. Empty: the first clip.
    double time = 0;
    std::optional<int> frames;  ///< Empty: enough to converge, or 100 in a benchmark.
    bool play = false;          ///< The scene runs during those frames, and the last one falls on `time`.
    double fps = 60;
    std::optional<int> reference;  ///< Averages this many plain renders instead.
};

}  // namespace woodward
