#include "scenes/builtin/street/textures.hpp"

#include <array>
#include <cmath>

#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/painting.hpp"

namespace woodward::street {
namespace {

struct SurfacePoint {
    glm::vec3 color;  ///< sRGB.
    float roughness;
    float height;  ///< Metres.
};

/// `surfaceAt` takes a point of the unit square, and a random number that differs from texel to texel.
template <class SurfaceAt>
SurfaceMaps bake(int size, float metres, const SurfaceAt& surfaceAt) {
    SurfaceMaps maps{metres, {size, size}, {size, size}};
    FloatImage heights(size, size, 1);
    forEachTexel(size, [&](int x, int y) {
        const SurfacePoint point = surfaceAt((glm::vec2(x, y) + 0.5f) / float(size), hashed(x, y, 1));
        store(maps.color, x, y, point.color);
        store(maps.roughness, x, y, {1, point.roughness, 0});
        heights.at(x, y) = point.height;
    });
    maps.normal = normalMapOf(heights, metres);
    return maps;
}

/// One block of a pattern in which every other row is shifted by half a block.
struct Block {
    glm::ivec2 index;
    float inset;  ///< From the nearest joint, as a share of the whole pattern.
};

Block blockAt(const glm::vec2& uv, const glm::ivec2& count) {
    glm::vec2 point = uv * glm::vec2(count);
    if (int(point.y) % 2 == 1) point.x += 0.5f;
    const glm::ivec2 index(point);
    const glm::vec2 inset = (0.5f - glm::abs(point - glm::vec2(index) - 0.5f)) / glm::vec2(count);
    return {{index.x < count.x ? index.x : 0, index.y}, std::min(inset.x, inset.y)};
}

constexpr std::array<glm::vec3, 8> roomColors{{{1, 0.76f, 0.46f},
                                               {1, 0.68f, 0.36f},
                                               {1, 0.84f, 0.62f},
                                               {1, 0.72f, 0.42f},
                                               {0.62f, 0.84f, 1},
                                               {0.9f, 0.62f, 0.4f},
                                               {1, 0.6f, 0.32f},
                                               {1, 0.8f, 0.55f}}};

/// `point` runs from 0 to 1 over the window, from its top left.
glm::vec3 roomAt(const glm::ivec2& room, const glm::vec2& point) {
    const auto trait = [&](uint32_t which) { return hashed(room.x, room.y, which); };
    if (trait(1) < 0.48f) return glm::vec3(0.05f, 0.07f, 0.1f) * (1.5f - point.y);

    const glm::vec2 fromLamp = point - glm::vec2(trait(2), 0.1f + 0.5f * trait(3));
    float light = 0.45f + 0.55f / (1 + 7 * glm::dot(fromLamp, fromLamp));
    const bool furniture = point.y > 0.68f + 0.25f * hashed(int(point.x * 4), room.x + 9 * room.y, 4);
    if (trait(5) < 0.4f && point.y < 0.3f + trait(6)) {
        light *= int(point.y * 32) % 2 == 0 ? 0.85f : 0.62f;  // A blind.
    } else if (trait(5) > 0.55f && std::abs(point.x - 0.5f) > 0.05f + 0.25f * trait(6) + 0.1f * point.y * point.y) {
        light *= 0.66f + 0.1f * std::sin(point.x * 60);  // Curtains.
    } else if (furniture) {
        light *= 0.5f;
    }
    return roomColors.at(size_t(trait(7) * roomColors.size())) * light * (0.42f + 0.58f * trait(8));
}

}  // namespace

SurfaceMaps asphaltMaps() {
    const TilingNoise hollows(5, 5, 3);
    const TilingNoise wear(8, 4, 2);
    return bake(1024, 11, [&](const glm::vec2& uv, float grit) {
        const float mottle = wear(uv * 6.0f) - 0.5f;
        const float level = hollows(uv) + 0.1f * mottle + 0.02f * grit;
        const float aboveWater = glm::smoothstep(0.45f, 0.5f, level);
        const float drained = glm::smoothstep(0.48f, 0.7f, level);
        return SurfacePoint{.color = glm::vec3(glm::mix(0.62f, 0.68f + 0.24f * grit + 0.3f * mottle, aboveWater)),
                            .roughness = glm::mix(0.11f, 0.25f + 0.14f * drained + 0.15f * mottle, aboveWater),
                            .height = mottle * 0.002f + aboveWater * (0.0022f * grit + 0.005f * mottle)};
    });
}

SurfaceMaps brickMaps() {
    constexpr float metres = 2.8f;
    const TilingNoise stains(3, 5, 4);
    return bake(512, metres, [&](const glm::vec2& uv, float grit) {
        const Block brick = blockAt(uv, {10, 32});
        const float firing = hashed(brick.index.x, brick.index.y, 5);
        const float face = glm::smoothstep(0.003f, 0.012f, brick.inset * metres);
        const float stain = stains(uv);
        const glm::vec3 clay = glm::mix(glm::vec3(0.62f, 0.64f, 0.68f), glm::vec3(1, 0.96f, 0.9f), firing);
        return SurfacePoint{.color = glm::mix(glm::vec3(0.45f), clay, face) * (0.6f + 0.5f * stain + 0.12f * grit),
                            .roughness = glm::mix(0.85f, 0.25f + 0.55f * stain, face),
                            .height = face * (0.004f + 0.002f * firing + 0.001f * grit)};
    });
}

SurfaceMaps pavingMaps() {
    constexpr float metres = 4.2f;
    const TilingNoise damp(3, 5, 6);
    return bake(512, metres, [&](const glm::vec2& uv, float grit) {
        const Block slab = blockAt(uv, {5, 8});
        const float tone = hashed(slab.index.x, slab.index.y, 7);
        const float face = glm::smoothstep(0.003f, 0.016f, slab.inset * metres);
        const float dry = glm::smoothstep(0.35f, 0.65f, damp(uv) + 0.15f * (tone - 0.5f));
        return SurfacePoint{.color = glm::vec3(glm::mix(0.3f, 0.6f + 0.16f * tone + 0.12f * dry + 0.1f * grit, face)),
                            .roughness = glm::mix(0.8f, 0.16f + 0.26f * dry, face),
                            .height = face * 0.005f + 0.0012f * grit * dry + 0.004f * damp(uv * 5.0f)};
    });
}

ByteImage roomImage() {
    constexpr int texels = 64;
    ByteImage image(roomsPerSide * texels, roomsPerSide * texels);
    forEachTexel(image.width, [&](int x, int y) {
        store(image, x, y, roomAt({x / texels, y / texels}, glm::vec2(x % texels, y % texels) / float(texels)));
    });
    return image;
}

ByteImage lanternImage() {
    constexpr int size = 64;
    ByteImage image(size, size);
    forEachTexel(size, [&](int x, int y) {
        const float latitude = (float(y) + 0.5f) / size * 2 - 1;
        const float flame = std::exp(-7 * latitude * latitude);
        const glm::vec3 paper = glm::mix(glm::vec3(0.3f, 0.12f, 0.1f), glm::vec3(1), flame);
        store(image, x, y, std::abs(latitude) > 0.75f ? glm::vec3(0) : paper * (x % 4 == 0 ? 0.72f : 1));
    });
    return image;
}

ByteImage towerImage() {
    constexpr int texels = 8;
    constexpr glm::vec3 haze(0.08f, 0.13f, 0.16f);
    ByteImage image(towerFloors * texels, towerFloors * texels);
    forEachTexel(image.width, [&](int x, int y) {
        const int window = x / texels;
        const int floor = y / texels;
        const bool glass = x % texels > 1 && y % texels > 4;
        const bool lit = hashed(window / 3, floor, 1) * hashed(window, floor, 2) > 0.7f - 0.55f * hashed(0, floor, 3);
        const glm::vec3 lamp = hashed(0, floor, 4) < 0.6f ? glm::vec3(1, 0.85f, 0.62f) : glm::vec3(0.62f, 0.86f, 1);
        const glm::vec3 pane = lit ? lamp * (0.3f + 0.7f * hashed(window, floor, 5)) : haze * 1.15f;
        store(image, x, y, glass ? pane : haze);
    });
    return image;
}

}  // namespace woodward::street
