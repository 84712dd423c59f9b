#pragma once

#include <string>
#include <vector>

namespace woodward {

/// What may stand in place of the last of the arguments, a line each, for the scripts in packaging/.
/// With none, a shell offers files.
std::string completions(const std::vector<std::string>& arguments);

}  // namespace woodward
