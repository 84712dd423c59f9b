#pragma once

#include <map>

#include "scenes/extras/edit.hpp"
#include "scenes/extras/fields.hpp"
#include "scenes/extras/fit.hpp"

namespace woodward::extras {

/// The node by whose name one goes: itself, unless it was added to hold a box around its parent's mesh.
uint32_t ownerOf(const Scene& scene, uint32_t index);

/// Gives the materials and nodes of a valid scene their fields. Everything here throws InputError.
class Editor {
public:
    Editor(Scene& scene, std::function<uint32_t(const Value&)> findImage);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// The value's path is a field, or is empty if the value is an object of fields.
    void setMaterial(uint32_t material, const Value& value);
    void setNode(uint32_t node, const Value& value);
    /// The same, of whatever the key names.
    void set(const SceneEdit& edit);
    /// Makes the scene valid again.
    void finish();

private:
    template <class Object>
    void setFixture(const Kind<Object>& kind, uint32_t node, std::string_view field, const Value& value);
    template <class Object>
    Object& fixtureOf(const Kind<Object>& kind, uint32_t node);
    template <class Object>
    Object placed(uint32_t node);
    uint32_t addProjector(uint32_t node);
    void addLight(uint32_t node, LightType type);
    void setLights(uint32_t node, const Field<Light>& field, const Value& value);
    [[nodiscard]] std::vector<uint32_t> lightsOf(uint32_t node) const;
    void noteLight(uint32_t light);
    NodeBox boxOf(uint32_t node, bool facing);
    /// The material of the node's mesh, if it has one. That mesh is then not drawn.
    std::optional<uint32_t> takeMesh(uint32_t node);
    [[nodiscard]] uint32_t findMaterial(const Value& value) const;

    using Names = std::multimap<std::string, uint32_t, std::less<>>;

    Scene* scene_;
    Finders find_;
    Names materialNames_;
    Names nodeNames_;
    std::multimap<uint32_t, uint32_t> lightsAt_;
    std::multimap<uint32_t, uint32_t> lightsBelow_;
    std::map<std::pair<std::string_view, uint32_t>, size_t> fixtures_;  ///< By kind and node.
    std::map<std::pair<uint32_t, bool>, Fit> fits_;                     ///< By mesh, and whether it faces.
    std::vector<uint32_t> standIns_;  ///< Nodes whose mesh only showed where a decal or projector goes.
    std::vector<bool> changedModels_;
};

}  // namespace woodward::extras
