// The viewer changes a scene only by edits that `--set` takes too, so settings files and commands can repeat them.
#pragma once

#include <fmt/ranges.h>

#include <span>
#include <vector>

#include "app/viewer/workspace.hpp"

namespace woodward {

/// With every digit.
std::string editValue(const auto& value) {
    return fmt::to_string(value);
}

template <int Count, class Number>
std::string editValue(const glm::vec<Count, Number>& numbers) {
    return fmt::to_string(fmt::join(std::span(&numbers.x, Count), ","));
}

/// Each of `more` takes the place of any with its key.
std::vector<SceneEdit> mergedEdits(std::vector<SceneEdit> edits, std::span<const SceneEdit> more);

/// Adds and selects a light in sight, that shines on the middle of the picture brightly enough to be seen.
void addLight(Workspace& workspace, LightType type);

/// Puts a node where the camera is, and turns it the same way.
std::vector<SceneEdit> moveToCameraEdits(const Session& session, uint32_t node);

}  // namespace woodward
