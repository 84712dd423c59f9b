// Hair is parted on one side and drawn back into a bun. Every strand runs along V, from its root at 0.
#include "scenes/builtin/isosurface.hpp"
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/portrait/parts.hpp"
#include "scenes/builtin/sculpting.hpp"
#include "scenes/builtin/shapes.hpp"

namespace woodward::portrait {
namespace {

using glm::vec3;
using sculpting::spline;

/// The image holds four locks side by side, from dense to wispy.
constexpr std::array strandsInLock{90, 60, 26, 7};
constexpr vec3 bunCentre(0, 22, -114);

ByteImage strandImage() {
    constexpr int size = 512;
    constexpr float lockWidth = float(size) / strandsInLock.size();
    FloatImage strands(size, size, 2);  // Shade and cover.
    for (size_t i = 0; i < strands.values.size(); i += 2) strands.values[i] = 0.75f;
    Random random(51);
    for (size_t lock = 0; lock < strandsInLock.size(); ++lock) {
        for (int strand = 0; strand < strandsInLock.at(lock); ++strand) {
            const std::array line{random.between(0.06f, 0.94f), random.between(-0.07f, 0.07f),
                                  random.between(-0.07f, 0.07f)};
            const glm::vec2 ends{random.between(0, 0.05f), random.between(0.8f, 1)};
            const float shade = random.between(0.55f, 1);
            for (int y = 0; y < size; ++y) {
                const float v = float(y) / size;
                const float across = glm::clamp(line[0] + line[1] * std::sin(5 * v) + line[2] * v, 0.03f, 0.97f);
                const float middle = (float(lock) + across) * lockWidth;
                const float strength = ramp(ends.x, ends.x + 0.05f, v) * ramp(ends.y, ends.y - 0.2f, v);
                for (int x = int(middle) - 2; x <= int(middle) + 2; ++x) {
                    const float cover = strength * ramp(2.2f, 0.4f, std::abs(float(x) + 0.5f - middle));
                    strands.at(x, y, 0) = glm::mix(strands.at(x, y, 0), shade, cover);
                    strands.at(x, y, 1) = glm::mix(strands.at(x, y, 1), 1.0f, cover);
                }
            }
        }
    }
    ByteImage image(size, size);
    forEachTexel(size, [&](int x, int y) { store(image, x, y, vec3(strands.at(x, y, 0)), strands.at(x, y, 1)); });
    return image;
}

struct Card {
    std::function<vec3(float)> pointAt;  ///< From the root at 0 to the tip at 1.
    std::function<vec3(const vec3&)> facingAt;
    int segments = 22;
    glm::vec2 width{10};  ///< At the root and the tip.
    int lock = 0;
    vec3 color = hairColor;
};

Primitive ribbon(const Card& card) {
    std::vector<vec3> line;
    for (int i = card.segments; i >= 0; --i) line.push_back(card.pointAt(float(i) / float(card.segments)));
    std::vector<std::vector<vec3>> rows;
    for (int i = 0; i <= card.segments; ++i) {
        const vec3 along = line[std::min(i + 1, card.segments)] - line[std::max(i - 1, 0)];
        const float width = glm::mix(card.width.y, card.width.x, float(i) / float(card.segments));
        const vec3 side = glm::normalize(glm::cross(along, card.facingAt(line[i]))) * width / 2.0f;
        rows.push_back({line[i] - side, line[i] + side});
    }
    Primitive shape = shapes::tinted(shapes::loft(rows), card.color);
    for (glm::vec2& uv : shape.uvSets[0]) uv.x = (float(card.lock) + uv.x) / strandsInLock.size();
    return inMetres(std::move(shape));
}

vec3 offSkull(const vec3& point) {
    return glm::normalize(gradientOf(skullDistance, point, 2));
}

vec3 dyed(Random& random, float depth) {
    const float bleach = random.between(0, 1);
    return glm::mix(hairColor, hairColor * vec3(2.1f, 2.2f, 2.1f), bleach * bleach) * glm::mix(0.55f, 1.0f, depth);
}

using Guide = std::array<vec3, 7>;

/// Hair that lies on the skull, between guides that need only pass near it.
struct Tress {
    std::vector<Guide> guides;
    int cards;
    float volume;  ///< How far its top layer stands off.
};

std::vector<Tress> tresses() {
    const Guide crown{
        {{-16, 94, -50}, {-14, 88, -60}, {-12, 80, -70}, {-10, 70, -80}, {-8, 60, -88}, {-5, 48, -96}, {0, 34, -102}}};
    const Tress sweep{
        {{{{-29, 61, 75}, {-2, 60, 88}, {32, 40, 82}, {62, 16, 52}, {78, 10, 0}, {64, 10, -62}, {14, 16, -102}}},
         {{{-28, 80, 62}, {6, 84, 64}, {42, 66, 58}, {66, 44, 28}, {74, 34, -16}, {56, 26, -70}, {12, 22, -102}}},
         {{{-27, 98, 25}, {6, 104, 24}, {38, 92, 14}, {58, 72, -10}, {60, 56, -44}, {42, 42, -80}, {8, 28, -102}}},
         {{{-21, 102, -20}, {0, 106, -24}, {20, 100, -38}, {32, 86, -56}, {30, 68, -76}, {20, 50, -92}, {4, 32, -102}}},
         crown},
        130,
        13};
    const Tress parted{
        {{{{-16, 63, 77}, {-38, 58, 72}, {-56, 43, 52}, {-68, 20, 27}, {-75, 6, -6}, {-62, 6, -62}, {-14, 16, -102}}},
         {{{-17, 80, 62}, {-40, 74, 54}, {-58, 58, 36}, {-68, 44, 8}, {-72, 34, -26}, {-56, 26, -70}, {-12, 22, -102}}},
         {{{-18, 98, 25}, {-38, 92, 18}, {-54, 78, 2}, {-60, 64, -22}, {-58, 52, -50}, {-42, 42, -80}, {-8, 28, -102}}},
         {{{-19, 102, -20},
           {-28, 98, -30},
           {-34, 90, -42},
           {-34, 80, -58},
           {-28, 66, -76},
           {-18, 50, -92},
           {-4, 32, -102}}},
         crown},
        100,
        10};
    // Under those lies what grows from the hairline.
    const auto fromHairline = [](float side, float first, float last, int cards) {
        Tress tress{.cards = cards, .volume = 3.5f};
        for (int i = 0; i <= 12; ++i) {
            const float azimuth = glm::mix(first, last, float(i) / 12);
            const float height = hairlineAt(azimuth) - 1;
            const vec3 outwards(side * std::sin(azimuth), 0, std::cos(azimuth));
            const vec3 root = landOnHead(vec3(0, height, 0) + 105.0f * outwards, -outwards);
            const vec3 end(side * 8, 14, -102);
            const vec3 overEar = azimuth < 1.7f ? vec3(side * 110, std::max(height, 22.0f), -25) : (root + end) * 0.55f;
            Guide& guide = tress.guides.emplace_back();
            for (size_t j = 0; j < guide.size(); ++j)
                guide.at(j) = spline(std::array{root, overEar, end}, float(j) / 6);
        }
        return tress;
    };
    return {fromHairline(-1, 0.6f, 1.4f, 26),
            fromHairline(1, 0.6f, 1.4f, 26),
            fromHairline(-1, 1.8f, 3.14f, 36),
            fromHairline(1, 1.8f, 3.14f, 36),
            parted,
            sweep};
}

/// The cards go from the scalp outwards, and the last few are stray hairs.
void addTress(Primitive& cards, const Tress& tress, Random& random) {
    for (int card = 0; card < tress.cards; ++card) {
        const float layer = float(card) / float(tress.cards);
        const float place = glm::fract(0.618034f * float(card));
        const float drift = random.between(-0.05f, 0.05f) * (layer > 0.85f ? 2.0f : 1.0f);
        const float lift = tress.volume * (0.3f + 0.7f * layer + (layer > 0.85f ? random.between(0, 0.5f) : 0));
        Guide path;
        std::vector<vec3> across(tress.guides.size());
        for (size_t i = 0; i < path.size(); ++i) {
            std::ranges::transform(tress.guides, across.begin(), [&](const Guide& guide) { return guide.at(i); });
            path.at(i) = spline(across, place + drift * std::sin(0.7f * float(i)));
        }
        const auto pointAt = [&](float along) {
            vec3 point = spline(path, along);
            const float height = 0.4f + lift * (1 - std::exp(-14 * along)) * (1 - 0.6f * along * along);
            for (int step = 0; step < 2; ++step) point += (height - skullDistance(point)) * offSkull(point);
            return point;
        };
        const int lock = layer < 0.35f ? 0 : layer < 0.6f ? 1 : layer < 0.85f ? 2 : 3;
        shapes::append(
            cards,
            ribbon(
                {.pointAt = pointAt, .facingAt = offSkull, .width{11, 7}, .lock = lock, .color = dyed(random, layer)}));
    }
}

/// Locks that wind around a ring.
void addBun(Primitive& cards, Random& random) {
    constexpr int count = 80;
    const auto onRing = [](float turn) { return vec3(std::cos(turn), std::sin(turn), 0); };
    for (int card = 0; card < count; ++card) {
        const float layer = float(card) / count;
        const float start = 2.39996f * float(card);
        const float twist = random.between(1.3f, 1.9f);
        const auto pointAt = [&](float along) {
            const float over = glm::mix(-1.4f, 3.9f, along);
            const float thickness = 16 + 5 * layer;
            return bunCentre + onRing(start + twist * along) * (17 + thickness * std::cos(over)) -
                   vec3(0, 0, 1.1f * thickness * std::sin(over));
        };
        const auto facingAt = [](const vec3& point) {
            return point - bunCentre - 15.0f * glm::normalize((point - bunCentre) * vec3(1, 1, 0));
        };
        shapes::append(cards, ribbon({pointAt, facingAt, 16, {13, 9}, int(3.3f * layer), dyed(random, layer)}));
    }
}

/// A lock that has come loose beside one cheek, and breaks the outline.
void addWisps(Primitive& cards, Random& random) {
    constexpr std::array<vec3, 6> line{
        {{0, 72, 84}, {42, 56, 84}, {64, 14, 68}, {66, -30, 62}, {70, -66, 48}, {56, -98, 54}}};
    for (int card = 0; card < 18; ++card) {
        const vec3 stray{random.between(-2, 6), random.between(-4, 4), random.between(-9, 5)};
        const float length = random.between(0.75f, 1);
        const auto pointAt = [&](float along) { return spline(line, along * length) + stray * (0.5f + along); };
        shapes::append(cards, ribbon({.pointAt = pointAt,
                                      .facingAt = offSkull,
                                      .width{6, 3},
                                      .lock = card % 3 == 0 ? 2 : 3,
                                      .color = dyed(random, 0) * 0.8f}));
    }
}

/// One short hair, which reads the solid middle of the densest lock.
Primitive bristle(const std::array<vec3, 3>& line, float width, const vec3& facing, const vec3& color) {
    Primitive shape = ribbon({[&](float along) { return spline(line, along); },
                              [&](const vec3&) { return facing; },
                              3,
                              {width, width / 4},
                              0,
                              color});
    for (glm::vec2& uv : shape.uvSets[0]) uv = {0.11f + 0.1f * uv.x, 0.3f + 0.3f * uv.y};
    return shape;
}

vec3 onFace(const glm::vec2& point) {
    return landOnHead({point, 100}, {0, 0, -1});
}

/// The hairs stand up at its head, and meet along its middle towards the tail.
Primitive brow(Random& random) {
    Primitive hairs;
    for (int hair = 0; hair < 360; ++hair) {
        const float along = random.between(0, 0.94f);
        const float across = random.between(-1, 0.8f);
        const vec3 middle = browAt(along);
        const vec3 root = onFace({middle.x, middle.y + across * middle.z});
        const glm::vec2 heading(browAt(along + 0.06f) - middle);
        const float angle = std::atan2(heading.y, heading.x) + 1.1f * ramp(0.25f, -0.05f, along) - 0.35f * across +
                            random.between(-0.15f, 0.15f);
        const vec3 normal = glm::normalize(gradientOf(headDistance, root, 1));
        const vec3 course(std::cos(angle), std::sin(angle), 0);
        const vec3 reach = glm::normalize(course - normal * glm::dot(course, normal)) * random.between(3, 5);
        shapes::append(hairs, bristle({root, root + reach / 2.0f + 0.6f * normal, root + reach + 0.3f * normal}, 0.15f,
                                      normal, hairColor * 0.7f));
    }
    return hairs;
}

Primitive lashes(Random& random) {
    Primitive hairs;
    for (int hair = 0; hair < 200; ++hair) {
        const bool upper = hair % 4 != 0;
        const float along = std::pow(random.between(0.04f, 0.97f), 0.8f);
        const float x = glm::mix(innerCanthus, outerCanthus, along);
        const vec3 root = onFace({x, upper ? lidsAt(x).upper + 0.7f : lidsAt(x).lower - 0.9f});
        const float length =
            (upper ? 7.5f : 3.4f) * (0.45f + 0.55f * ramp(0.1f, 0.7f, along)) * random.between(0.75f, 1.1f);
        const vec3 out = glm::normalize(vec3(1.7f * (along - 0.4f) + random.between(-0.25f, 0.25f), 0, 1)) * length;
        const vec3 curl(0, (upper ? 0.38f : -0.7f) * length, 0);
        shapes::append(hairs, bristle({root, root + 0.6f * out - (upper ? 0.3f : -0.2f) * curl, root + out + curl},
                                      upper ? 0.36f : 0.12f, out - 2.0f * curl, hairColor * 0.15f));
    }
    return hairs;
}

}  // namespace

Model hair(Stage& stage) {
    Material material{.name = "hair",
                      .model = MaterialModel::Hair,
                      .alphaMode = AlphaMode::Blend,
                      .doubleSided = true,
                      .metallic = 0,
                      .roughness = 0.4f};
    material.texture(TextureSlot::BaseColor) = TextureUse{stage.addImage(strandImage()), {Wrap::Clamp, Wrap::Clamp}};
    Random random(52);
    Primitive cards;
    for (const Tress& tress : tresses()) addTress(cards, tress, random);
    addBun(cards, random);
    addWisps(cards, random);
    Model model;
    model.add(stage.addMaterial(material), cards);

    material.name = "brows and lashes";
    material.roughness = 0.7f;
    material.specular = 0.3f;
    const uint32_t bristles = stage.addMaterial(material);
    for (const Primitive& hairs : {brow(random), lashes(random)}) {
        model.add(bristles, hairs);
        model.add(bristles, mirrored(hairs));
    }
    const glm::mat4 squash = glm::scale(glm::translate(glm::mat4(1), bunCentre + vec3(0, 0, 4)), {31, 31, 17});
    model.add(stage.addMaterial({.name = "bun", .baseColor{hairColor * 0.4f, 1}, .metallic = 0}),
              inMetres(shapes::transformed(shapes::sphere(vec3(0), 1), squash)));
    return model;
}

}  // namespace woodward::portrait
