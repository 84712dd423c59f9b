#include "renderer/shadows/tiles.hpp"

#include <algorithm>
#include <array>

namespace woodward {
namespace {

std::array<std::pair<int, int>, 4> quartersAt(glm::ivec2 corner, int side) {
    return {{{corner.y, corner.x},
             {corner.y, corner.x + side},
             {corner.y + side, corner.x},
             {corner.y + side, corner.x + side}}};
}

}  // namespace

TileAllocator::TileAllocator(const std::vector<AtlasTile>& pages) : pageSide_(pages.empty() ? 0 : pages[0].side) {
    release(pages);
}

std::vector<AtlasTile> TileAllocator::take(int side, size_t count) {
    std::vector<AtlasTile> tiles;
    while (tiles.size() < count) {
        const std::optional<AtlasTile> tile = takeOne(side);
        if (!tile) {
            release(tiles);
            return {};
        }
        tiles.push_back(*tile);
    }
    return tiles;
}

void TileAllocator::release(const std::vector<AtlasTile>& tiles) {
    for (const AtlasTile& tile : tiles) releaseOne(tile);
}

std::optional<AtlasTile> TileAllocator::takeOne(int side) {
    if (side > pageSide_) return std::nullopt;
    auto& corners = free_[side];
    if (corners.empty()) {
        const std::optional<AtlasTile> larger = takeOne(2 * side);
        if (!larger) return std::nullopt;
        for (const auto& quarter : quartersAt(larger->corner, side)) corners.insert(quarter);
    }
    const auto [y, x] = corners.extract(corners.begin()).value();
    return AtlasTile{{x, y}, side};
}

void TileAllocator::releaseOne(const AtlasTile& tile) {
    auto& corners = free_[tile.side];
    corners.emplace(tile.corner.y, tile.corner.x);
    const AtlasTile larger{tile.corner & -(2 * tile.side), 2 * tile.side};
    const std::array quarters = quartersAt(larger.corner, tile.side);
    if (tile.side == pageSide_ || !std::ranges::all_of(quarters, [&](const auto& at) { return corners.contains(at); }))
        return;
    for (const auto& quarter : quarters) corners.erase(quarter);
    releaseOne(larger);
}

}  // namespace woodward
