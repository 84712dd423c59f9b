// The values of options that are more than one number or word. Each parser throws an InputError that names the option.
#pragma once

#include "app/cli/command_line.hpp"

namespace woodward {

glm::ivec2 parseSize(std::string_view text);
glm::dvec3 parsePoint(std::string_view option, std::string_view text);
Background parseBackground(std::string_view text);
Shard parseShard(std::string_view text);
/// One of environmentNames, or a file that exists.
std::string parseEnvironment(const std::string& text);

}  // namespace woodward
