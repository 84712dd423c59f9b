#include "scenes/extras/fields.hpp"

#include "scenes/error.hpp"
#include "scenes/extras/names.hpp"
#include "scenes/import/draft.hpp"

namespace woodward::extras {
namespace {

constexpr Range share{0, 1};
constexpr Range amount{0, 1e9};
constexpr Range length{1e-6, 1e9};
constexpr Range eitherWay{-1e9, 1e9};

float read(const Value& value, Range range, float /*like*/) {
    return value.numbers<1>(range).x;
}

template <int Count>
glm::vec<Count, float> read(const Value& value, Range range, const glm::vec<Count, float>& /*like*/) {
    return value.numbers<Count>(range);
}

template <class Object, class Number>
Field<Object> numbers(std::string_view name, Number Object::* member, Range range) {
    return {name, [=](Object& object, const Value& value, auto&) { object.*member = read(value, range, Number()); }};
}

/// People measure whole sides.
template <class Object>
Field<Object> size() {
    return {"size", [](Object& object, const Value& value, auto&) {
                if constexpr (requires { object.box; }) {
                    object.box.halfSize = value.numbers<3>(length) / 2.0f;
                } else {
                    object.halfSize = value.numbers<2>(length) / 2.0f;
                }
            }};
}

/// The map lies on the surface as the base colour does.
void setThicknessMap(Material& material, const Value& value, const Finders& find) {
    TextureUse use = material.texture(TextureSlot::BaseColor).value_or(TextureUse());
    use.image = find.image(value);
    material.texture(TextureSlot::Thickness) = use;
}

void setSlide(Light& light, const Value& value, const Finders& find) {
    if (light.type != LightType::Spot && light.type != LightType::Projector) {
        throw InputError("slide needs a spot light or a projector");
    }
    light.image = find.image(value);
}

void setRange(Light& light, const Value& value, const Finders& /*find*/) {
    const bool endless = light.type != LightType::Projector && value.numbers<1>(amount).x == 0;
    light.range = endless ? std::nullopt : std::optional(value.numbers<1>(length).x);
}

/// One field holds both angles, so that their order can be checked.
void setCone(Light& light, const Value& value, const Finders& /*find*/) {
    const glm::vec2 degrees = value.numbers<2>({0, 90});
    if (degrees.x > degrees.y || degrees.y < 0.01f) value.refuse("an inner and an outer angle, of 0.01 or more");
    light.innerConeAngle = glm::radians(degrees.x);
    light.outerConeAngle = glm::radians(degrees.y);
}

void setPosition(Node& node, const Value& value, const Finders& /*find*/) {
    node.transform.translation = value.point(eitherWay);
    if (node.matrix) (*node.matrix)[3] = glm::dvec4(node.transform.translation, 1);
}

void setDirection(Node& node, const Value& value, const Finders& /*find*/) {
    const glm::dvec3 given = value.point(eitherWay);
    if (glm::length(given) < 1e-9) value.refuse("3 numbers that are not all 0");
    if (node.matrix) node.transform = decompose(*node.matrix);
    node.matrix.reset();
    const glm::dvec3 ahead = glm::normalize(given);
    const glm::dvec3 up = std::abs(ahead.y) < 0.9999 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, ahead.y);
    node.transform.rotation = glm::quatLookAt(ahead, up);
}

Emitter typical(ParticleKind kind) {
    switch (kind) {
        case ParticleKind::Spark:
            return {.lifetime = 1,
                    .velocity{0, 2, 0},
                    .spread = 2,
                    .acceleration{0, -9.8f, 0},
                    .radius{0.01f, 0.003f},
                    .emission{40, 16, 4}};
        case ParticleKind::Rain: return {.count = 2000, .lifetime = 1, .velocity{0, -9, 0}, .radius{0.002f, 0.002f}};
        case ParticleKind::Snow: return {.count = 2000, .velocity{0, -1, 0}, .radius{0.008f, 0.008f}};
        default: return {};
    }
}

/// Each kind has defaults of its own. A field that has been given another value keeps it.
void setParticleKind(Emitter& emitter, const Value& value, const Finders& /*find*/) {
    using E = Emitter;
    const E before = typical(emitter.kind);
    emitter.kind = ParticleKind(value.choice(particleNames));
    const E after = typical(emitter.kind);
    const auto follow = [&](auto... fields) {
        ((emitter.*fields = emitter.*fields == before.*fields ? after.*fields : emitter.*fields), ...);
    };
    follow(&E::count, &E::lifetime, &E::velocity, &E::spread, &E::acceleration, &E::radius, &E::emission);
}

Fields<Light> projectorFields() {
    return {size<Light>(),
            {"range", setRange},
            numbers("color", &Light::color, share),
            numbers("intensity", &Light::intensity, amount)};
}

Fields<Decal> decalFields() {
    return {size<Decal>(),
            {"material", [](Decal& decal, const Value& value, auto& find) { decal.material = find.material(value); }},
            numbers("color", &Decal::color, share),
            numbers("normal", &Decal::normal, share),
            numbers("roughness", &Decal::roughness, share)};
}

Fields<FogVolume> fogFields() {
    return {size<FogVolume>(), numbers("density", &FogVolume::density, amount),
            numbers("albedo", &FogVolume::albedo, share), numbers("edge", &FogVolume::edge, share)};
}

Fields<Emitter> emitterFields() {
    using E = Emitter;
    return {size<E>(),
            {"kind", setParticleKind},
            {"count", [](E& e, const Value& value, auto&) { e.count = value.whole({1, maxParticles}); }},
            numbers("lifetime", &E::lifetime, {1e-3, 1e6}),
            numbers("velocity", &E::velocity, eitherWay),
            numbers("spread", &E::spread, amount),
            numbers("acceleration", &E::acceleration, eitherWay),
            numbers("radius", &E::radius, amount),
            {"color", [](E& e, const Value& value, auto&) { e.color = {value.numbers<3>(share), e.color.a}; }},
            {"opacity", [](E& e, const Value& value, auto&) { e.color.a = value.numbers<1>(share).x; }},
            numbers("emission", &E::emission, amount)};
}

}  // namespace

const Fields<Material>& materialFields() {
    using M = Material;
    static const Fields<M> fields{
        {"model",
         [](M& material, const Value& value, auto&) { material.model = MaterialModel(value.choice(modelNames)); }},
        {"base_color", [](M& m, const Value& value, auto&) { m.baseColor = {value.numbers<3>(share), m.baseColor.a}; }},
        {"opacity", [](M& m, const Value& value, auto&) { m.baseColor.a = value.numbers<1>(share).x; }},
        {"alpha_mode", [](M& m, const Value& value, auto&) { m.alphaMode = AlphaMode(value.choice(alphaModeNames)); }},
        numbers("metallic", &M::metallic, share),
        numbers("roughness", &M::roughness, share),
        numbers("glossiness", &M::glossiness, share),
        numbers("normal_scale", &M::normalScale, {-1e6, 1e6}),
        numbers("emissive", &M::emissive, share),
        numbers("emissive_strength", &M::emissiveStrength, amount),
        numbers("specular", &M::specular, share),
        numbers("ior", &M::ior, {1, 1e6}),
        numbers("clearcoat", &M::clearcoat, share),
        numbers("clearcoat_roughness", &M::clearcoatRoughness, share),
        numbers("sheen_color", &M::sheenColor, share),
        numbers("sheen_roughness", &M::sheenRoughness, share),
        numbers("iridescence", &M::iridescence, share),
        numbers("transmission", &M::transmission, share),
        numbers("scatter_distance", &M::scatterDistance, {0, 1e6}),
        numbers("thickness", &M::thickness, amount),
        {"thickness_map", setThicknessMap},
        numbers("hair_shift", &M::hairShift, {-0.5, 0.5}),
        numbers("iris_radius", &M::irisRadius, {1e-3, 1}),
        numbers("iris_center", &M::irisCentre, {-1e3, 1e3}),
        numbers("iris_depth", &M::irisDepth, {0, 2}),
        numbers("wetness", &M::wetness, share),
        numbers("ripples", &M::ripples, share),
    };
    return fields;
}

const Fields<Light>& lightFields() {
    static const Fields<Light> fields{
        {"shadows", [](Light& light, const Value& value, auto&) { light.castsShadows = value.flag(); }},
        {"slide", setSlide},
        numbers("light.color", &Light::color, share),
        numbers("light.intensity", &Light::intensity, amount),
        {"light.range", setRange},
        {"light.cone", setCone},
    };
    return fields;
}

const Fields<Node>& placeFields() {
    static const Fields<Node> fields{
        {"visible", [](Node& node, const Value& value, auto&) { node.visible = value.flag(); }},
        {"position", setPosition},
        {"direction", setDirection},
    };
    return fields;
}

const Kinds& kinds() {
    static const Kinds all{
        {"projector", &Scene::lights, maxLights, projectorFields()},
        {"probe", &Scene::probes, maxProbes, {size<Probe>(), numbers("blend", &Probe::blend, share)}},
        {"decal", &Scene::decals, maxLights, decalFields()},
        {"zone", &Scene::zones, maxZones, {size<Zone>()}},
        {"portal", &Scene::portals, maxPortals, {size<Portal>()}},
        {"fog", &Scene::fogVolumes, maxFogVolumes, fogFields()},
        {"emitter", &Scene::emitters, maxParticles, emitterFields()},
    };
    return all;
}

std::vector<std::string> nodePaths() {
    std::vector<std::string> paths = pathsOf(lightFields());
    std::ranges::move(pathsOf(placeFields()), std::back_inserter(paths));
    paths.emplace_back(addLightField);
    forEachKind([&](const auto& kind) {
        const std::string prefix = paths.emplace_back(kind.name) + '.';
        std::ranges::move(pathsOf(kind.fields, prefix), std::back_inserter(paths));
    });
    return paths;
}

}  // namespace woodward::extras
