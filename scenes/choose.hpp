#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace woodward {

/// The position among `names` that a user means by an index or a name. Throws an InputError that lists the choices;
/// `kind` is what they are, such as "camera".
size_t chooseByIndexOrName(std::string_view choice, std::span<const std::string> names, std::string_view kind);

/// The candidate that a mistyped word most likely stands for. There must be at least one.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

/// Such as "unknown node 'Lmap'; the nearest is 'Lamp'".
std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> known);

/// The names of cameras, clips and the like.
template <class Named>
std::vector<std::string> namesOf(const std::vector<Named>& things) {
    std::vector<std::string> names(things.size());
    for (size_t i = 0; i < things.size(); ++i) names[i] = things[i].name;
    return names;
}

}  // namespace woodward
