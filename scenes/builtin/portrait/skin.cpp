#include "scenes/builtin/isosurface.hpp"
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/portrait/parts.hpp"
#include "scenes/builtin/sculpting.hpp"
#include "scenes/builtin/shapes.hpp"

namespace woodward::portrait {
namespace {

using glm::vec2;
using glm::vec3;
using sculpting::bump;

constexpr float poreTile = 36;  // The side of one repeat of the fine maps.
constexpr float thickest = 30;

/// Half the head, finest where its features are.
Primitive halfHead() {
    constexpr float finest = 0.8f;
    const auto spacing = [](float from, float to, float fine, float coarse) {
        return [=](float at) { return glm::mix(fine, coarse, ramp(0, 25, std::max(from - at, at - to))); };
    };
    // The first cells straddle the middle, which puts their vertices on it.
    return isosurface(headDistance,
                      {planesBetween(-finest / 2, 95, spacing(-1, 48, finest, 1.2f)),
                       planesBetween(-165, 112, spacing(-74, 12, finest, 2.6f)),
                       planesBetween(-105, 112,
                                     [&](float z) {
                                         return std::min(spacing(62, 110, 0.9f, 2)(z), spacing(-28, 4, 1.2f, 3.5f)(z));
                                     })},
                      {10, 30, 0});
}

float lipCover(const vec3& point) {
    const Outline lips = lipsAt(point.x);
    return ramp(0.9f, -1.1f, std::max(point.y - lips.upper, lips.lower - point.y)) *
           ramp(mouthCorner + 1, mouthCorner - 2, point.x) * ramp(60, 70, point.z);
}

vec3 aroundEye(vec3 color, const vec3& point) {
    const float opening = openingDistance(point);
    const Outline lids = lidsAt(point.x);
    const float upper = ramp(-1, 1, point.y - lids.middle);
    const float outer = ramp(innerCanthus + 1, outerCanthus - 8, point.x);
    color =
        glm::mix(color, {0.22f, 0.115f, 0.095f}, ramp(glm::mix(5.0f, 9.0f, upper), 1, opening) * (0.3f + 0.5f * outer));
    color = glm::mix(color, {0.5f, 0.19f, 0.16f}, ramp(0.6f, -0.2f, opening));
    const float liner = glm::mix(0.6f * bump(opening, 1.1f, 0.7f), ramp(2.4f, 1.2f, opening), upper);
    color = glm::mix(color, {0.025f, 0.015f, 0.013f}, liner * ramp(innerCanthus + 1, innerCanthus + 8, point.x));
    const float along = (point.x - browAt(0).x) / (browAt(1).x - browAt(0).x);
    const vec3 brow = browAt(along);
    return glm::mix(
        color, hairColor,
        0.7f * bump(point.y, brow.y, brow.z + 0.3f) * ramp(-0.08f, 0.15f, along) * ramp(1.03f, 0.85f, along));
}

vec3 complexion(const vec3& point) {
    const float flush = 0.35f * bump(point, {42, -33, 68}, {19, 17, 30}) +
                        0.4f * bump(point, {0, -36, 100}, {16, 12, 18}) + 0.2f * bump(point, {0, -97, 90}, vec3(16)) +
                        0.6f * ramp(3, 0, earDistance(point));
    vec3 color = glm::mix(vec3(0.58f, 0.355f, 0.26f), vec3(0.56f, 0.235f, 0.19f), flush);
    if (point.z > 30) {
        color = glm::mix(aroundEye(color, point), {0.38f, 0.13f, 0.12f}, 0.8f * lipCover(point));
        color *=
            1 - 0.8f * bump(point.y, lipsAt(point.x).middle, 0.8f) * ramp(mouthCorner + 2, mouthCorner - 1, point.x);
        color *= 1 - 0.75f * bump(point, {6.6f, -39, 92.5f}, {3, 2.4f, 4});  // Inside the nostril.
    }
    const float scalp =
        ramp(-5, 10, point.y - hairlineAt(std::atan2(point.x, point.z))) * ramp(1, 4, earDistance(point));
    return glm::mix(color, hairColor * 0.5f, scalp);
}

/// Hair keeps the shine off the skin under it.
float scalpAt(const vec3& point) {
    return ramp(-4, 4, point.y - hairlineAt(std::atan2(point.x, point.z))) * ramp(1, 4, earDistance(point));
}

float roughnessAt(const vec3& point) {
    const float oily = bump(point, {0, -25, 100}, {14, 28, 25}) + 0.6f * bump(point, {0, 35, 88}, {35, 20, 30});
    const float wet = point.z > 50 ? ramp(0.8f, 0, openingDistance(point)) : 0;
    return glm::mix(glm::mix(0.5f - 0.1f * oily + 0.4f * scalpAt(point), 0.36f, lipCover(point)), 0.15f, wet);
}

/// Evans's estimate: in the open, the distance grows as fast as one walks along the normal.
float opennessAt(const vec3& point, const vec3& normal) {
    float open = 0;
    for (const float step : {2.0f, 5.0f, 11.0f})
        open += glm::clamp(1.25f * headDistance(point + step * normal) / step, 0.0f, 1.0f) / 3;
    return glm::mix(0.3f, 1.0f, open);
}

/// Only the ears and the wings of the nose are thin enough to let light through.
float thicknessAt(const vec3& point) {
    const float ear = ramp(2, 0.5f, earDistance(point)) * ramp(0, 7, skullDistance(point));
    const float wing = bump(point, {11, -39, 92}, vec3(7));
    return glm::mix(glm::mix(thickest, 8.0f, wing), 2.5f, ear);
}

/// UV set 0 winds around the head. Sets 1 and 2 hold the vertex's own values, which read themselves out of a ramp.
void dress(Primitive& skin, size_t i) {
    constexpr float girth = 70;
    const vec3 point(std::abs(skin.positions[i].x), skin.positions[i].y, skin.positions[i].z);
    const vec3 normal = skin.normals[i];
    const vec3 around = glm::cross(vec3(0, 1, 0), normal) + vec3(1e-4f, 0, 0);
    skin.tangents[i] = glm::vec4(glm::normalize(around), 1);
    skin.colors[i] = glm::vec4(complexion(point), 1);
    skin.uvSets[0][i] = vec2(std::atan2(point.x, point.z) * girth, -point.y) / poreTile;
    skin.uvSets[1][i] = {opennessAt(point, normal), thicknessAt(point) / thickest};
    skin.uvSets[2][i] = {0.9f * scalpAt(point), roughnessAt(point)};
    const float turning = ramp(-150, -75, point.y + 0.6f * std::max(point.z, 0.0f));
    skin.jointWeights[2 * i] = {0, 1 - turning};
    skin.jointWeights[2 * i + 1] = {1, turning};
}

/// Over the nose and the cheeks, at most one in each square of a grid. They are all that tells the two sides apart.
vec3 frecklesAt(const vec3& point) {
    constexpr float pitch = 3.2f;
    const vec2 place = glm::mat2(0.86f, 0.5f, -0.5f, 0.86f) * vec2(point) / pitch + 128.0f;
    const auto trait = [cell = glm::ivec2(place)](uint32_t which) { return hashed(cell.x, cell.y, which); };
    const float crowding = 0.03f + 0.55f * bump(vec2(std::abs(point.x), point.y), {18, -23}, {30, 12});
    if (point.z < 40 || trait(1) > crowding) return vec3(1);
    const float fromCentre = glm::distance(glm::fract(place), 0.2f + 0.6f * vec2(trait(2), trait(3))) * pitch;
    return 1.0f - vec3(0.24f, 0.34f, 0.4f) * (0.3f + 0.7f * trait(4)) * ramp(1.1f, 0.3f, fromCentre) *
                      ramp(58, 48, std::abs(point.x));
}

Primitive dressedHead() {
    Primitive half = halfHead();
    const size_t count = half.positions.size();
    half.tangents.resize(count);
    half.colors.resize(count);
    half.uvSets.assign(3, std::vector<vec2>(count));
    half.jointsPerVertex = 2;
    half.jointWeights.resize(2 * count);
    forEachRange(count, 1024, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i) dress(half, i);
    });
    Primitive other = mirrored(half);
    for (size_t i = 0; i < count; ++i) {  // The fine maps run on across the middle, where a mirror image would show.
        other.uvSets[0][i].x *= -1;
        other.tangents[i] *= -1;
    }
    shapes::append(half, other);
    for (size_t i = 0; i < half.colors.size(); ++i) half.colors[i] *= glm::vec4(frecklesAt(half.positions[i]), 1);
    half.jointWeights.insert(half.jointWeights.end(), other.jointWeights.begin(), other.jointWeights.end());
    return inMetres(std::move(half));
}

Material skinMaterial(Stage& stage) {
    const TilingNoise grain(32, 2, 21);
    const TilingNoise mottle(6, 4, 22);
    const auto pores = [&](const vec2& uv) {
        return ramp(0.25f, 0.5f, grain(uv * 2.0f)) + 0.8f * grain(uv + 0.3f) + 2 * mottle(uv);
    };
    const auto tint = [&](const vec2& uv) {
        return glm::vec4(1.0f - vec3(0.03f, 0.06f, 0.06f) * (mottle(uv) + 0.6f * grain(uv)), 1);
    };
    const auto ramped = [image = stage.addImage(paintImage(
                             64, [](const vec2& uv) { return glm::vec4(uv, 0, 1 - uv.x); }))](uint32_t uvSet) {
        return TextureUse{image, {.wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp, .mipmap = std::nullopt}, uvSet};
    };
    Material skin{.name = "skin",
                  .model = MaterialModel::Skin,
                  .metallic = 0,
                  .ior = 1.4f,
                  .thickness = thickest * metresPerUnit};
    skin.texture(TextureSlot::BaseColor) = TextureUse{stage.addImage(paintImage(256, tint))};
    skin.texture(TextureSlot::Normal) =
        TextureUse{stage.addImage(paintNormals(256, poreTile, [&](const vec2& uv) { return 0.034f * pores(uv); }))};
    skin.texture(TextureSlot::Occlusion) = skin.texture(TextureSlot::Thickness) = ramped(1);
    skin.texture(TextureSlot::Specular) = skin.texture(TextureSlot::MetallicRoughness) = ramped(2);
    return skin;
}

Model templeRing(Stage& stage) {
    const vec3 centre = landOnHead({-110, 24, 80}, glm::normalize(vec3(1, 0, -0.65f)));
    const vec3 normal = glm::normalize(gradientOf(headDistance, centre, 2));
    const vec3 across = glm::normalize(glm::cross(vec3(0, 1, 0), normal));
    const glm::mat4 place(glm::vec4(across, 0), glm::vec4(normal, 0), glm::vec4(glm::cross(across, normal), 0),
                          glm::vec4(centre, 1));
    const auto ring = [&](float inner, float outer, float height) {
        return inMetres(shapes::transformed(
            shapes::lathe({{outer, -1}, {outer - 0.2f, height}, {inner + 0.2f, height}, {inner, -1}}, 32), place));
    };
    Model model;
    model.add(stage.addMaterial({.name = "bezel", .baseColor{0.2f, 0.22f, 0.25f, 1}, .roughness = 0.3f}),
              ring(3.4f, 5.6f, 0.15f));
    model.add(stage.glow(androidBlue * 2.5f), ring(3.8f, 5.2f, 0.3f));
    return model;
}

}  // namespace

void addSkin(Stage& stage, uint32_t body, uint32_t head) {
    Scene& scene = stage.scene();
    Primitive skin = dressedHead();
    skin.material = stage.addMaterial(skinMaterial(stage));
    stage.addNode({.name = "skin", .mesh = scene.meshes.size(), .skin = scene.skins.size()});
    scene.meshes.push_back({"skin", {std::move(skin)}});
    scene.skins.push_back({{body, head}, {glm::mat4(1), glm::mat4(1)}});
    stage.place(stage.addMesh("temple ring", templeRing(stage)), {}, head);
}

}  // namespace woodward::portrait
