// The fields of `extras.woodward`: one table for each kind of thing. Files rely on every name, range and default.
#pragma once

#include <algorithm>
#include <functional>

#include "scenes/extras/value.hpp"
#include "scenes/scene.hpp"

namespace woodward::extras {

/// Turns a reference into an index.
struct Finders {
    std::function<uint32_t(const Value&)> image;
    std::function<uint32_t(const Value&)> material;
};

template <class Object>
struct Field {
    std::string_view name;
    std::function<void(Object&, const Value&, const Finders&)> set;
};

template <class Object>
using Fields = std::vector<Field<Object>>;

/// Something that a node can be.
template <class Object>
struct Kind {
    std::string_view name;
    std::vector<Object> Scene::* list;
    size_t limit;
    Fields<Object> fields;
};

using Kinds =
    std::tuple<Kind<Light>, Kind<Probe>, Kind<Decal>, Kind<Zone>, Kind<Portal>, Kind<FogVolume>, Kind<Emitter>>;

const Fields<Material>& materialFields();
/// Of a node, for the lights that it has.
const Fields<Light>& lightFields();
/// Of a node itself.
const Fields<Node>& placeFields();
/// The field that gives a node a light. As an edit, it makes the node too if there is none of that name.
inline constexpr std::string_view addLightField = "add_light";
const Kinds& kinds();

void forEachKind(const auto& visit) {
    std::apply([&](const auto&... kind) { (visit(kind), ...); }, kinds());
}

template <class Object>
const Field<Object>* fieldNamed(const Fields<Object>& fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &Field<Object>::name);
    return found == fields.end() ? nullptr : &*found;
}

/// Whether a path is the field, or a key that ends in it.
inline bool endsInField(std::string_view path, std::string_view field) {
    return path == field || (path.ends_with(field) && path[path.size() - field.size() - 1] == '.');
}

template <class Object>
bool endsInField(std::string_view path, const Fields<Object>& fields) {
    return std::ranges::any_of(fields, [&](const Field<Object>& field) { return endsInField(path, field.name); });
}

template <class Object>
std::vector<std::string> pathsOf(const Fields<Object>& fields, const std::string& prefix = "") {
    std::vector<std::string> paths;
    for (const Field<Object>& field : fields) paths.push_back(prefix + std::string(field.name));
    return paths;
}

/// All that a node takes, such as "shadows", "probe" and "probe.blend".
std::vector<std::string> nodePaths();

}  // namespace woodward::extras
