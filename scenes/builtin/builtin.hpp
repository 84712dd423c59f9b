#pragma once

#include <array>
#include <string_view>

#include "scenes/scene.hpp"

namespace woodward {

inline constexpr auto builtinSources = std::to_array<std::string_view>({"builtin:street", "builtin:portrait"});

/// The scene that `builtin:NAME` stands for. Throws an InputError that lists the names.
Scene builtinScene(std::string_view name);

}  // namespace woodward
