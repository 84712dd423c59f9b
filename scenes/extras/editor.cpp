#include "scenes/extras/editor.hpp"

#include <algorithm>

#include "scenes/choose.hpp"
#include "scenes/extras/names.hpp"
#include "scenes/import/context.hpp"
#include "scenes/import/primitive.hpp"
#include "scenes/import/validate.hpp"

namespace woodward::extras {
namespace {

constexpr uint32_t none = ~0U;
/// Ends the name of a node that is added to hold a box around its parent's mesh.
constexpr std::string_view fitted = " (box)";

[[noreturn]] void refuseField(std::string_view path, std::span<const std::string> known) {
    throw InputError("{}", unknownName("field", path, known));
}

/// Calls `visit` with each member of an object, and returns whether the value is one.
bool forEachMember(const Value& value, const std::function<void(const Value&)>& visit) {
    const nlohmann::json* members = value.members();
    if (members == nullptr && value.path().empty()) value.refuse("a JSON object");
    if (members == nullptr) return false;
    for (const auto& [key, member] : members->items()) {
        visit(Value(value.path().empty() ? key : value.path() + '.' + key, member));
    }
    return true;
}

template <class Key>
std::vector<uint32_t> valuesAt(const auto& multimap, const Key& key) {
    std::vector<uint32_t> values;
    for (auto [each, end] = multimap.equal_range(key); each != end; ++each) values.push_back(each->second);
    return values;
}

glm::dvec3 restScale(const Scene& scene, uint32_t index) {
    glm::dmat3 axes(1);
    for (std::optional<uint32_t> next = index; next; next = scene.nodes[*next].parent) {
        const Node& node = scene.nodes[*next];
        const glm::dmat4 local = glm::scale(glm::mat4_cast(node.transform.rotation), node.transform.scale);
        axes = glm::dmat3(node.matrix.value_or(local)) * axes;
    }
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

/// The materials or nodes that have a name, or else the one whose index it spells.
std::vector<uint32_t> named(const auto& names, const Value& name) {
    std::vector<uint32_t> found = name.name() ? valuesAt(names, *name.name()) : std::vector<uint32_t>();
    if (found.empty() && name.index().value_or(none) < names.size()) found.push_back(*name.index());
    return found;
}

[[noreturn]] void refuseName(std::string_view kind, const Value& name, std::span<const std::string> known) {
    if (!name.name()) name.refuse(fmt::format("a name, or an index below {}", known.size()));
    throw InputError("{}", unknownName(kind, *name.name(), known));
}

/// Where the field starts in NAME.FIELD. Names may hold dots, and so do the fields of a node's kinds.
size_t fieldStart(std::string_view text, bool ofNode, const auto& names) {
    const size_t last = text.rfind('.');
    if (last == std::string_view::npos) throw InputError("it needs a name and a field, as in material.Face.model");
    const size_t before = text.substr(0, last).rfind('.');
    if (!ofNode || before == std::string_view::npos) return last + 1;
    if (std::ranges::count(nodePaths(), text.substr(before + 1)) > 0) return before + 1;
    const bool misspeltKind = !names.contains(text.substr(0, last)) && names.contains(text.substr(0, before)) &&
                              std::ranges::count(nodePaths(), text.substr(last + 1)) == 0;
    return (misspeltKind ? before : last) + 1;
}

}  // namespace

uint32_t ownerOf(const Scene& scene, uint32_t index) {
    const Node& node = scene.nodes[index];
    return node.parent && node.name == scene.nodes[*node.parent].name + std::string(fitted) ? *node.parent : index;
}

Editor::Editor(Scene& scene, std::function<uint32_t(const Value&)> findImage)
    : scene_(&scene),
      find_{std::move(findImage), [this](const Value& value) { return findMaterial(value); }},
      changedModels_(scene.materials.size()) {
    for (uint32_t i = 0; i < scene.materials.size(); ++i) materialNames_.emplace(scene.materials[i].name, i);
    for (uint32_t i = 0; i < scene.nodes.size(); ++i) nodeNames_.emplace(scene.nodes[i].name, i);
    for (uint32_t i = 0; i < scene.lights.size(); ++i) noteLight(i);
    forEachKind([&]<class Object>(const Kind<Object>& kind) {
        for (size_t i = 0; i < (scene.*kind.list).size(); ++i) {
            Object& object = (scene.*kind.list)[i];
            if constexpr (std::is_same_v<Object, Light>) {
                if (object.type != LightType::Projector) continue;
            }
            fixtures_[{kind.name, ownerOf(scene, nodeOf(object))}] = i;
        }
    });
}

void Editor::setMaterial(uint32_t material, const Value& value) {
    if (value.path().empty()) {
        forEachMember(value, [&](const Value& member) { setMaterial(material, member); });
        return;
    }
    const Field<Material>* field = fieldNamed(materialFields(), value.path());
    if (field == nullptr) refuseField(value.path(), pathsOf(materialFields()));
    field->set(scene_->materials[material], value, find_);
    if (field->name == "model") changedModels_[material] = true;
}

void Editor::setNode(uint32_t node, const Value& value) {
    const std::string_view path = value.path();
    if (path.empty() || path == "light") {
        if (!forEachMember(value, [&](const Value& member) { setNode(node, member); })) value.refuse("an object");
        return;
    }
    if (path == addLightField) return addLight(node, LightType(value.choice(lampNames)));
    if (const Field<Node>* field = fieldNamed(placeFields(), path))
        return field->set(scene_->nodes[node], value, find_);
    if (const Field<Light>* field = fieldNamed(lightFields(), path)) return setLights(node, *field, value);
    bool known = false;
    forEachKind([&](const auto& kind) {
        if (path.substr(0, path.find('.')) != kind.name) return;
        setFixture(kind, node, path.substr(kind.name.size()), value);
        known = true;
    });
    if (!known) refuseField(path, nodePaths());
}

void Editor::set(const SceneEdit& edit) {
    if (!isSceneEdit(edit.key)) throw InputError("it does not start with 'material.' or 'node.'");
    const bool ofNode = edit.key.starts_with("node.");
    const Names& names = ofNode ? nodeNames_ : materialNames_;
    const std::string rest = edit.key.substr(edit.key.find('.') + 1);
    const size_t start = fieldStart(rest, ofNode, names);
    const nlohmann::json name = rest.substr(0, start - 1);
    const nlohmann::json given = edit.value;
    std::vector<uint32_t> targets = named(names, {"", name});
    if (targets.empty() && ofNode && rest.substr(start) == addLightField) {
        targets = {uint32_t(scene_->nodes.size())};
        scene_->nodes.push_back({.name = name.get<std::string>()});
        nodeNames_.emplace(scene_->nodes.back().name, targets[0]);
    }
    if (targets.empty() && ofNode) refuseName("node", {"", name}, namesOf(scene_->nodes));
    if (targets.empty()) refuseName("material", {"", name}, namesOf(scene_->materials));
    const Value value(rest.substr(start), given);
    for (const uint32_t target : targets) ofNode ? setNode(target, value) : setMaterial(target, value);
}

/// `field` is empty, or a dot and a name.
template <class Object>
void Editor::setFixture(const Kind<Object>& kind, uint32_t node, std::string_view field, const Value& value) {
    if (!field.empty()) {
        const Field<Object>* found = fieldNamed(kind.fields, field.substr(1));
        if (found == nullptr) refuseField(value.path(), pathsOf(kind.fields, std::string(kind.name) + '.'));
        found->set(fixtureOf(kind, node), value, find_);
    } else if (value.members() != nullptr || value.flag("an object, true or false")) {
        fixtureOf(kind, node);
        forEachMember(value, [&](const Value& member) { setNode(node, member); });
    } else if (const auto old = fixtures_.extract({kind.name, node})) {
        if constexpr (std::is_same_v<Object, Light>) {
            scene_->lights[old.mapped()].intensity = 0;  // Clips count lights, so it keeps its place.
        } else {
            nodeOf((scene_->*kind.list)[old.mapped()]) = none;
        }
    }
}

template <class Object>
Object& Editor::fixtureOf(const Kind<Object>& kind, uint32_t node) {
    std::vector<Object>& list = scene_->*kind.list;
    const auto [entry, isNew] = fixtures_.try_emplace({kind.name, node}, list.size());
    if (!isNew) return list[entry->second];
    if constexpr (std::is_same_v<Object, Light>) {
        entry->second = addProjector(node);
    } else {
        list.push_back(placed<Object>(node));
    }
    if (list.size() > kind.limit) throw InputError("{}: a scene can have at most {}", kind.name, kind.limit);
    return list[entry->second];
}

template <class Object>
Object Editor::placed(uint32_t node) {
    if constexpr (std::is_same_v<Object, Portal>) {
        const NodeBox box = boxOf(node, true);
        return {.node = box.node, .halfSize = glm::vec2(box.halfSize)};
    } else if constexpr (std::is_same_v<Object, Decal>) {
        return {.box = boxOf(node, true), .material = takeMesh(node).value_or(none)};
    } else {
        return {.box = boxOf(node, false)};
    }
}

/// A directional light of the node becomes the projector, and keeps its colour and intensity.
uint32_t Editor::addProjector(uint32_t node) {
    constexpr float defaultRange = 10;
    std::vector<Light>& lights = scene_->lights;
    const std::vector<uint32_t> own = lightsOf(node);
    const auto sun = std::ranges::find(own, LightType::Directional, [&](uint32_t i) { return lights[i].type; });
    const auto index = uint32_t(sun == own.end() ? lights.size() : *sun);
    const NodeBox box = boxOf(node, true);
    if (sun == own.end()) {
        lights.push_back({.name = scene_->nodes[node].name, .node = box.node});
        noteLight(index);
    }
    Light& light = lights[index];
    light.type = LightType::Projector;
    light.range = defaultRange;
    light.halfSize = glm::max(glm::vec2(glm::dvec3(box.halfSize) * restScale(*scene_, box.node)), 1e-6f);
    if (const std::optional<uint32_t> material = takeMesh(node)) {
        for (const TextureSlot slot : {TextureSlot::Emissive, TextureSlot::BaseColor}) {
            if (const auto& use = scene_->materials[*material].texture(slot)) light.image = use->image;
        }
    }
    return index;
}

/// A node that has a light keeps it, so that saying this twice does no harm.
void Editor::addLight(uint32_t node, LightType type) {
    if (lightsAt_.contains(node)) return;
    scene_->lights.push_back({.name = scene_->nodes[node].name, .node = node, .type = type});
    noteLight(scene_->lights.size() - 1);
}

void Editor::setLights(uint32_t node, const Field<Light>& field, const Value& value) {
    const std::vector<uint32_t> lights = lightsOf(node);
    if (lights.empty()) throw InputError("{} needs a light, and the node has none", field.name);
    for (const uint32_t light : lights) field.set(scene_->lights[light], value, find_);
}

/// Exporters often put a light on a child, which turns it to face the way that their format wants.
std::vector<uint32_t> Editor::lightsOf(uint32_t node) const {
    return valuesAt(lightsAt_.contains(node) ? lightsAt_ : lightsBelow_, node);
}

void Editor::noteLight(uint32_t light) {
    const uint32_t node = ownerOf(*scene_, scene_->lights[light].node);
    lightsAt_.emplace(node, light);
    if (const auto parent = scene_->nodes[node].parent) lightsBelow_.emplace(*parent, light);
}

NodeBox Editor::boxOf(uint32_t node, bool facing) {
    const std::optional<uint32_t> mesh = scene_->nodes[node].mesh;
    if (!mesh) return {.node = node};
    const auto [entry, isNew] = fits_.try_emplace({*mesh, facing});
    if (isNew) entry->second = (facing ? boxFacing : boxAround)(scene_->meshes[*mesh]);
    const Fit& fit = entry->second;
    if (fit.meshFromBox == glm::dmat4(1)) return {node, fit.halfSize};
    scene_->nodes.push_back(
        {.name = scene_->nodes[node].name + std::string(fitted), .parent = node, .matrix = fit.meshFromBox});
    return {uint32_t(scene_->nodes.size() - 1), fit.halfSize};
}

std::optional<uint32_t> Editor::takeMesh(uint32_t node) {
    const std::optional<uint32_t> mesh = scene_->nodes[node].mesh;
    if (!mesh) return std::nullopt;
    standIns_.push_back(node);
    return scene_->meshes[*mesh].primitives[0].material;
}

uint32_t Editor::findMaterial(const Value& value) const {
    const std::vector<uint32_t> found = named(materialNames_, value);
    if (found.empty()) refuseName("material", value, namesOf(scene_->materials));
    return found[0];
}

void Editor::finish() {
    Scene& scene = *scene_;
    forEachKind(
        [&](const auto& kind) { std::erase_if(scene.*kind.list, [](auto object) { return nodeOf(object) == none; }); });
    for (const Decal& decal : scene.decals) {
        if (decal.material != none) continue;
        throw InputError("{}: decal.material is missing, and the node has no mesh to take it from",
                         label("node", decal.box.node, scene.nodes[decal.box.node].name));
    }
    checkFixtureTotals(scene);
    for (const uint32_t index : standIns_) {
        Node& node = scene.nodes[index];
        node.mesh = node.skin = std::nullopt;
        node.instances.clear();
    }
    dropUnplacedMeshes(scene);
    for (Mesh& mesh : scene.meshes) {
        for (Primitive& primitive : mesh.primitives) {  // A new model may need tangents.
            if (changedModels_[primitive.material]) finishPrimitive(primitive, scene.materials[primitive.material]);
        }
    }
}

}  // namespace woodward::extras
