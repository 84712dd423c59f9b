#include "scenes/extras/keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scenes/extras/editor.hpp"

namespace woodward {
namespace {

template <class Named>
std::string wordFor(const std::vector<Named>& things, uint32_t index) {
    const auto count = [&](const std::string& name) { return std::ranges::count(things, name, &Named::name); };
    const auto plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '='; };
    const std::string& name = things[index].name;
    if (!name.empty() && std::ranges::all_of(name, plain) && count(name) == 1) return name;
    // A name counts before an index, so if something is called "7", index 7 has to be spelled "7.0".
    std::string number = std::to_string(index);
    for (const char* more = ".0"; count(number) > 0; more = "0") number += more;
    return number;
}

}  // namespace

std::string materialKey(const Scene& scene, uint32_t material, std::string_view field) {
    return fmt::format("material.{}.{}", wordFor(scene.materials, material), field);
}

std::string nodeKey(const Scene& scene, uint32_t node, std::string_view field) {
    return fmt::format("node.{}.{}", wordFor(scene.nodes, node), field);
}

std::string lightKey(const Scene& scene, uint32_t light, std::string_view field) {
    return nodeKey(scene, extras::ownerOf(scene, scene.lights[light].node), field);
}

bool changesOnlyNumbers(std::string_view key) {
    if (key.starts_with("material.")) return !key.ends_with(".model") && !key.ends_with(".thickness_map");
    return extras::endsInField(key, extras::placeFields()) ||
           (extras::endsInField(key, extras::lightFields()) && !key.ends_with(".slide"));
}

}  // namespace woodward
