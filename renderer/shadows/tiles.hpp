#pragma once

#include <glm/glm.hpp>

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace woodward {

/// A square of the atlas, in texels.
struct AtlasTile {
    glm::ivec2 corner{0};
    int side = 0;

    [[nodiscard]] glm::vec2 centre() const { return glm::vec2(corner) + float(side) / 2; }
};

/// Hands out squares whose sides are powers of two, by cutting pages into quarters and joining them again.
class TileAllocator {
public:
    TileAllocator() = default;
    explicit TileAllocator(const std::vector<AtlasTile>& pages);

    /// All of them, or none if they do not fit.
    std::vector<AtlasTile> take(int side, size_t count);
    void release(const std::vector<AtlasTile>& tiles);

private:
    std::optional<AtlasTile> takeOne(int side);
    void releaseOne(const AtlasTile& tile);

    int pageSide_ = 0;
    std::map<int, std::set<std::pair<int, int>>> free_;  // By side: the y and x of each corner.
};

}  // namespace woodward
