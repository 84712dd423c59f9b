#include <glm/gtc/type_ptr.hpp>

#include <numeric>

#include "scenes/import/context.hpp"
#include "scenes/import/gltf/accessor.hpp"
#include "scenes/import/gltf/fields.hpp"
#include "scenes/import/gltf/import.hpp"

namespace woodward::gltf {
namespace {

constexpr int none = -1;

std::vector<int> findParents(const std::vector<tinygltf::Node>& nodes) {
    std::vector<int> parents(nodes.size(), none);
    for (int parent = 0; parent < int(nodes.size()); ++parent) {
        for (const int child : nodes[parent].children) {
            if (parents[child] != none && parents[child] != parent) {
                throw InputError("{} has two parents, nodes {} and {}; nodes must form trees, with no cycle",
                                 label("node", child, nodes[child].name), parents[child], parent);
            }
            parents[child] = parent;
        }
    }
    return parents;
}

/// The file's own order, but with each node's ancestors pulled in front of it.
std::vector<uint32_t> orderParentsFirst(const std::vector<tinygltf::Node>& nodes, std::span<const int> parents) {
    std::vector<uint32_t> order;
    std::vector<int> reachedFrom(nodes.size(), none);
    for (int start = 0; start < int(nodes.size()); ++start) {
        const auto chainStart = std::ssize(order);
        int node = start;
        for (; node != none && reachedFrom[node] == none; node = parents[node]) {
            reachedFrom[node] = start;
            order.push_back(node);
        }
        if (node != none && reachedFrom[node] == start) {
            throw InputError("{} is its own ancestor: the nodes form a cycle", label("node", node, nodes[node].name));
        }
        std::reverse(order.begin() + chainStart, order.end());
    }
    return order;
}

glm::dquat quaternionAt(const double* xyzw) {
    return {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
}

Node readNode(const tinygltf::Node& source, Element element) {
    Node node{.name = source.name, .visible = element.flag("extensions/KHR_node_visibility/visible", true)};
    if (!source.matrix.empty()) node.matrix = glm::make_mat4(source.matrix.data());
    if (!source.translation.empty()) node.transform.translation = glm::make_vec3(source.translation.data());
    if (!source.rotation.empty()) node.transform.rotation = quaternionAt(source.rotation.data());
    if (!source.scale.empty()) node.transform.scale = glm::make_vec3(source.scale.data());
    return node;
}

/// EXT_mesh_gpu_instancing. Every attribute counts, even one that only its author understands.
std::vector<glm::mat4> readInstances(Import& import, Element attributes) {
    const std::vector<std::string> names = attributes.keys();
    if (names.empty()) return {};
    const size_t count = import.document.model.accessors[attributes.whole(names[0]).value_or(0)].count;
    import.budget.charge(Resource::Instances, count);
    const auto values = [&]<class Item>(std::string_view name, Item fallback) {
        const std::optional<size_t> index = attributes.whole(name);
        if (!index) return std::vector<Item>(count, fallback);
        const Accessor accessor(import.document, *index);
        if (accessor.count() != count)
            throw InputError("has {} instances, but {} of {}", count, accessor.count(), name);
        return accessor.floats<Item>();
    };
    const auto translations = values("TRANSLATION", glm::vec3(0));
    const auto rotations = values("ROTATION", glm::vec4(0, 0, 0, 1));
    const auto scales = values("SCALE", glm::vec3(1));
    std::vector<glm::mat4> instances(count);
    for (size_t i = 0; i < count; ++i) {
        const glm::dvec4 xyzw = rotations[i];
        instances[i] = glm::scale(glm::mat4(glm::mat4_cast(glm::normalize(quaternionAt(&xyzw.x)))), scales[i]);
        instances[i][3] = glm::vec4(translations[i], 1);
    }
    return instances;
}

void placeMesh(Import& import, const tinygltf::Node& source, Element element, Node& node) {
    node.mesh = source.mesh;
    if (source.skin >= 0) node.skin = source.skin;
    const auto& weights = source.weights.empty() ? import.document.model.meshes[source.mesh].weights : source.weights;
    import.budget.charge(Resource::KeyValues, weights.size());
    node.morphWeights.assign(weights.begin(), weights.end());
    node.instances = readInstances(import, element["extensions/EXT_mesh_gpu_instancing/attributes"]);
}

Light readLight(Element source) {
    const std::string type = source.text("type");
    Light light{.type = type == "directional" ? LightType::Directional : LightType::Point};
    if (type == "spot") light.type = LightType::Spot;
    if (light.type == LightType::Point && type != "point") throw InputError("'{}' is not a type of light", type);
    readFields(source, light);
    return light;
}

Camera readCamera(Element source) {
    const std::string type = source.text("type");
    const bool orthographic = type == "orthographic";
    if (!orthographic && type != "perspective") throw InputError("'{}' is not a type of camera", type);
    Camera camera{.projection = orthographic ? Projection::Orthographic : Projection::Perspective};
    for (const char* key : orthographic ? std::vector{"ymag", "zfar"} : std::vector{"yfov"}) {
        if (!source[type][key]) throw InputError("{}.{} is missing", type, key);
    }
    readFields(source, camera);
    if (!orthographic && camera.far == 0.0f) camera.far.reset();
    return camera;
}

/// Makes a light or camera for each node that places one. `placements` comes as nodes, and leaves as those objects.
template <class Object>
std::vector<Object> placeAll(std::vector<std::vector<uint32_t>>& placements, const Scene& scene, Element sources,
                             std::string_view kind, Object (*read)(Element)) {
    std::vector<Object> objects;
    for (size_t i = 0; i < placements.size(); ++i) {
        const std::string name = sources[i].text("name");
        for (uint32_t& placement : placements[i]) {
            Object& object = objects.emplace_back(within(label(kind, i, name), [&] { return read(sources[i]); }));
            object.name = name.empty() ? scene.nodes[placement].name : name;
            object.node = placement;
            placement = objects.size() - 1;
        }
    }
    return objects;
}

Skin readSkin(Import& import, const tinygltf::Skin& source) {
    import.budget.charge(Resource::Joints, source.joints.size());
    Skin skin{.jointFromMesh = std::vector<glm::mat4>(source.joints.size(), glm::mat4(1))};
    for (const int joint : source.joints) skin.joints.push_back(import.nodeOf[joint]);
    if (source.inverseBindMatrices >= 0 && !skin.joints.empty()) {
        std::vector<uint32_t> needed(skin.joints.size());
        std::iota(needed.begin(), needed.end(), 0);
        skin.jointFromMesh = Accessor(import.document, source.inverseBindMatrices).floats<glm::mat4>(needed);
    }
    return skin;
}

std::vector<bool> nodesOfScene(const Import& import, std::optional<size_t> scene) {
    const std::vector<Node>& nodes = import.draft.scene.nodes;
    std::vector<bool> inside(nodes.size(), !scene);
    if (!scene) return inside;
    for (const int root : import.document.model.scenes[*scene].nodes) inside[import.nodeOf[root]] = true;
    for (size_t i = 0; i < nodes.size(); ++i) {
        if (const auto parent = nodes[i].parent; parent && inside[*parent]) inside[i] = true;
    }
    return inside;
}

void placeContents(Import& import, const std::vector<bool>& inside) {
    const Element root = import.document.root;
    const Element lights = root["extensions/KHR_lights_punctual/lights"];
    Scene& scene = import.draft.scene;
    import.lightsOf.resize(lights.size());
    import.camerasOf.resize(root["cameras"].size());
    for (size_t i = 0; i < import.nodeOf.size(); ++i) {
        const uint32_t node = import.nodeOf[i];
        if (!inside[node]) continue;
        const tinygltf::Node& source = import.document.model.nodes[i];
        const Element element = root["nodes"][i];
        if (source.mesh >= 0) {
            within(label("node", i, source.name), [&] { placeMesh(import, source, element, scene.nodes[node]); });
            noteExtras(import, root["meshes"][source.mesh], true, node);
        }
        if (source.camera >= 0) import.camerasOf[source.camera].push_back(node);
        if (const auto light = element.whole("extensions/KHR_lights_punctual/light")) {
            import.lightsOf[*light].push_back(node);
            noteExtras(import, lights[*light], true, node);
        }
        noteExtras(import, element, true, node);
    }
    scene.lights = placeAll(import.lightsOf, scene, lights, "light", readLight);
    scene.cameras = placeAll(import.camerasOf, scene, root["cameras"], "camera", readCamera);
}

}  // namespace

void readNodes(Import& import, std::optional<size_t> scene) {
    const tinygltf::Model& model = import.document.model;
    Draft& draft = import.draft;
    const std::vector<int> parents = findParents(model.nodes);
    draft.nodeNumbers = orderParentsFirst(model.nodes, parents);
    import.nodeOf.resize(model.nodes.size());
    draft.scene.nodes.reserve(model.nodes.size());
    for (const uint32_t i : draft.nodeNumbers) {
        import.nodeOf[i] = draft.scene.nodes.size();
        Node& node = draft.scene.nodes.emplace_back(within(label("node", i, model.nodes[i].name), [&] {
            return readNode(model.nodes[i], import.document.root["nodes"][i]);
        }));
        if (parents[i] != none) node.parent = import.nodeOf[parents[i]];
    }
    placeContents(import, nodesOfScene(import, scene));
    for (size_t i = 0; i < model.skins.size(); ++i) {
        draft.scene.skins.push_back(within(label("skin", i), [&] { return readSkin(import, model.skins[i]); }));
    }
}

}  // namespace woodward::gltf
