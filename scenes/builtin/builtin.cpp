#include "scenes/builtin/builtin.hpp"

#include <fmt/ranges.h>

#include "scenes/builtin/portrait/portrait.hpp"
#include "scenes/builtin/street/street.hpp"
#include "scenes/error.hpp"

namespace woodward {

Scene builtinScene(std::string_view name) {
    if (name == "street") return street::build();
    if (name == "portrait") return portrait::build();
    throw InputError("no built-in scene '{}': there are {}", name, fmt::join(builtinSources, " and "));
}

}  // namespace woodward
