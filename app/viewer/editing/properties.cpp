// The fields of the selected node, light and material. Each is named as in docs/extras.md.
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <set>

#include "app/viewer/editing/edit_tab.hpp"
#include "app/viewer/editing/edits.hpp"
#include "app/viewer/widgets.hpp"
#include "scenes/extras/keys.hpp"
#include "scenes/extras/names.hpp"

namespace woodward {
namespace {

/// Rows of controls for one thing. What the user does with them becomes edits.
class FieldRows {
public:
    using KeyOf = std::string (*)(const Scene&, uint32_t, std::string_view);

    FieldRows(const Scene& scene, uint32_t index, KeyOf keyOf, std::vector<SceneEdit>& edits)
        : scene_(&scene), index_(index), keyOf_(keyOf), edits_(&edits) {}

    void share(const char* field, float value, std::string_view help = {}) { slider(field, value, 0, 1, help); }
    void slider(const char* field, float value, float least, float most, std::string_view help = {}) {
        row(field, help, [&] { return ImGui::SliderFloat("", &value, least, most, "%.3g", clamped); }, value);
    }
    /// For what has no natural scale: dragging changes it in proportion.
    void amount(const char* field, float value, const char* format, std::string_view help = {}, float typical = 1) {
        const float speed = (value > 0 ? value : typical) / 100;
        row(field, help, [&] { return ImGui::DragFloat("", &value, speed, 0, 1e9f, format, clamped); }, value);
    }
    /// The picker works in sRGB, as a screen shows colours.
    void color(const char* field, glm::vec3 linear, std::string_view help = {}) {
        const auto control = [&] {
            glm::vec3 shown = glm::convertLinearToSRGB(linear, 2.4f);
            const bool changed = ImGui::ColorEdit3("", &shown.x, ImGuiColorEditFlags_NoInputs);
            linear = glm::clamp(glm::convertSRGBToLinear(shown), 0.0f, 1.0f);
            return changed;
        };
        row(field, help, control, linear);
    }
    void flag(const char* field, bool value, std::string_view help = {}) {
        row(field, help, [&] { return ImGui::Checkbox("", &value); }, value);
    }
    void choice(const char* field, size_t index, std::span<const std::string_view> words, std::string_view help) {
        const std::vector<std::string> names(words.begin(), words.end());
        std::string_view word;
        const auto control = [&] {
            word = words[ui::pick("##choice", index, names).value_or(index)];
            return word != words[index];
        };
        row(field, help, control, word);
    }
    void vector(const char* field, glm::dvec3 value, float speed, double limit, std::string_view help) {
        const auto control = [&] {
            const double least = -limit;
            return ImGui::DragScalarN("", ImGuiDataType_Double, &value.x, 3, speed, &least, &limit, "%.2f", clamped);
        };
        row(field, help, control, value);
    }
    void cone(const char* field, glm::vec2 degrees, std::string_view help) {
        const auto control = [&] {
            const bool changed = ImGui::DragFloat2("", &degrees.x, 0.2f, 0, 90, "%.1f", clamped);
            degrees.y = std::max(degrees.y, 0.1f);
            degrees.x = std::min(degrees.x, degrees.y);
            return changed;
        };
        row(field, help, control, degrees);
    }

private:
    static constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;

    /// `control` lays itself out, and returns whether it has changed `value`.
    void row(std::string_view field, std::string_view help, const auto& control, const auto& value) {
        std::string label(field.substr(field.find('.') + 1));
        std::ranges::replace(label, '_', ' ');
        ImGui::PushID(field.begin(), field.end());
        ui::field(label, help);
        if (control()) edits_->push_back({keyOf_(*scene_, index_, field), editValue(value)});
        ImGui::PopID();
    }

    const Scene* scene_;
    uint32_t index_;
    KeyOf keyOf_;
    std::vector<SceneEdit>* edits_;
};

void drawModelFields(FieldRows& rows, const Material& material) {
    if (material.model == MaterialModel::Skin) {
        rows.amount("thickness", material.thickness, "%.3g", "How much flesh light must cross, in the mesh's units.");
    } else if (material.model == MaterialModel::Hair) {
        rows.slider("hair_shift", material.hairShift, -0.5f, 0.5f, "Radians by which the highlights are tilted.");
    } else if (material.model == MaterialModel::Eye) {
        rows.slider("iris_radius", material.irisRadius, 0.01f, 1, "In UV.");
        rows.slider("iris_depth", material.irisDepth, 0, 2, "From the cornea's apex to the iris, in iris radii.");
    }
}

void drawMaterialFields(FieldRows rows, const Material& material) {
    rows.choice("model", size_t(material.model), modelNames, "How it treats light, beyond what glTF can say.");
    drawModelFields(rows, material);
    rows.color("base_color", material.baseColor, "Here and below, a texture multiplies the value.");
    if (material.specularGlossiness) {
        rows.share("glossiness", material.glossiness);
    } else {
        rows.share("metallic", material.metallic);
        rows.share("roughness", material.roughness);
    }
    rows.color("emissive", material.emissive, "It glows, but lights nothing else.");
    if (material.emissive != glm::vec3(0)) rows.amount("emissive_strength", material.emissiveStrength, "%.3g");
    if (!ImGui::CollapsingHeader("More of the material")) return;
    rows.choice("alpha_mode", size_t(material.alphaMode), alphaModeNames, "What its opacity does.");
    if (material.alphaMode != AlphaMode::Opaque) rows.share("opacity", material.baseColor.a);
    if (material.texture(TextureSlot::Normal)) rows.slider("normal_scale", material.normalScale, -4, 4);
    rows.share("specular", material.specular, "Scales the reflection of what is not metal.");
    rows.slider("ior", material.ior, 1, 3, "The index of refraction.");
    rows.share("transmission", material.transmission, "The share of light that passes through what is not metal.");
    rows.share("clearcoat", material.clearcoat, "A layer of varnish.");
    if (material.clearcoat > 0) rows.share("clearcoat_roughness", material.clearcoatRoughness);
    rows.color("sheen_color", material.sheenColor, "The rim of light on cloth.");
    if (material.sheenColor != glm::vec3(0)) rows.share("sheen_roughness", material.sheenRoughness);
    rows.share("iridescence", material.iridescence, "The colours of a thin film.");
    rows.share("wetness", material.wetness, "A film of water, most of all on what faces up.");
    if (material.wetness > 0) rows.share("ripples", material.ripples, "How hard it rains on that film.");
}

void drawLightFields(FieldRows rows, const Light& light, double distance) {
    const bool parallel = light.type == LightType::Directional || light.type == LightType::Projector;
    rows.color("light.color", light.color);
    rows.amount("light.intensity", light.intensity, parallel ? "%.6g lux" : "%.6g cd", "Drag, or Ctrl+click to type.");
    if (!parallel)
        rows.amount("light.range", light.range.value_or(0), light.range ? "%.3g m" : "endless", "0 is endless.",
                    float(10 * distance));
    if (light.type == LightType::Spot) {
        rows.cone("light.cone", glm::degrees(glm::vec2(light.innerConeAngle, light.outerConeAngle)),
                  "Degrees from the axis at which it starts to fade, and at which it ends.");
    }
    rows.flag("shadows", light.castsShadows);
}

void drawNodeFields(const Session& session, uint32_t index, std::vector<SceneEdit>& edits) {
    const Scene& scene = session.scene();
    const Node& node = scene.nodes[index];
    const glm::dvec3 position = node.matrix ? glm::dvec3((*node.matrix)[3]) : node.transform.translation;
    const glm::dvec3 eye(session.viewpoint().worldFromView[3]);
    const double distance = glm::distance(eye, glm::dvec3(session.pose().worldFromNode(index)[3]));
    ui::heading(rowName(scene, SceneTree::Listing::Nodes, index));
    if (std::ranges::binary_search(session.pose().movingNodes(), index))
        ui::note("The clip moves it, and has the last word.");
    FieldRows rows(scene, index, nodeKey, edits);
    rows.flag("visible", node.visible);
    rows.vector("position", position, float(std::max(distance, 0.5) / 500), 1e9,
                "In its parent's space. Drag a number.");

    const auto light = std::ranges::find(scene.lights, index, &Light::node);
    if (light == scene.lights.end()) return;
    if (light->type != LightType::Point) {
        const glm::dvec3 back =
            node.matrix ? glm::dvec3((*node.matrix)[2]) : node.transform.rotation * glm::dvec3(0, 0, 1);
        rows.vector("direction", -back, 0.005f, 1e6, "The way that it shines, in its parent's space.");
    }
    drawLightFields({scene, uint32_t(light - scene.lights.begin()), lightKey, edits}, *light, distance);
    if (ImGui::Button("Move to the camera")) edits = moveToCameraEdits(session, index);
    ui::tooltip("Puts the light where you are, shining the way that you look.");
}

/// The selected material, or the first of the node. If that has several, the user can pick another.
std::optional<uint32_t> pickMaterial(Session& session) {
    const Scene& scene = session.scene();
    const auto [node, chosen] = session.selection();
    std::set<uint32_t> used;
    if (node && scene.nodes[*node].mesh) {
        for (const Primitive& part : scene.meshes[*scene.nodes[*node].mesh].primitives) used.insert(part.material);
    }
    if (!chosen && used.empty()) return std::nullopt;
    const uint32_t material = chosen ? *chosen : *used.begin();
    ui::heading("Material: " + rowName(scene, SceneTree::Listing::Materials, material));
    if (used.size() < 2) return material;

    const std::vector<uint32_t> indices(used.begin(), used.end());
    std::vector<std::string> names(indices.size());
    for (size_t i = 0; i < names.size(); ++i) names[i] = rowName(scene, SceneTree::Listing::Materials, indices[i]);
    ui::field("of this mesh");
    const auto picked = ui::pick("##material", std::ranges::find(indices, material) - indices.begin(), names);
    if (picked) session.select({node, indices[*picked]});
    return material;
}

}  // namespace

std::vector<SceneEdit> drawProperties(Session& session) {
    std::vector<SceneEdit> edits;
    if (const auto node = session.selection().node) drawNodeFields(session, *node, edits);
    if (const auto material = pickMaterial(session)) {
        drawMaterialFields({session.scene(), *material, materialKey, edits}, session.scene().materials[*material]);
    }
    return edits;
}

}  // namespace woodward
