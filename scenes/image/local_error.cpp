#include "scenes/image/local_error.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scenes/image/flip.hpp"
#include "scenes/parallel.hpp"

namespace woodward {
namespace {

/// Sums over the pixels of a patch, in each of the two pictures and in their difference.
struct Patch {
    std::array<glm::vec4, 3> sums{};  // Of colours, and of their squared lengths.
    float pixels = 0;

    void add(const Patch& other) {
        for (int i = 0; i < 3; ++i) sums[i] += other.sums[i];
        pixels += other.pixels;
    }
    [[nodiscard]] glm::vec3 mean(int picture) const { return glm::vec3(sums[picture]) / pixels; }
    [[nodiscard]] float variance(int picture) const {
        return std::max(sums[picture].w / pixels - glm::dot(mean(picture), mean(picture)), 0.0f);
    }

    [[nodiscard]] float error() const {
        // In CIELAB units. They are set by the differences between devices: see docs/performance.md.
        constexpr float everywhere = 1;
        constexpr float overWidth = 8;
        constexpr float overArea = 160;
        constexpr float perContrast = 8;
        constexpr float perUnevenness = 0.7f;
        // The calmer picture counts, so that a new object does not excuse itself.
        const float contrast = std::sqrt(std::min(variance(0), variance(1)));
        const float allowance = everywhere + (overWidth + perContrast * contrast) / std::sqrt(pixels) +
                                overArea / pixels + perUnevenness * std::sqrt(variance(2));
        return hyabDistance(mean(0), mean(1)) / allowance;
    }
};

/// Two by two cells of a grid, less those past its edges.
Patch block(glm::ivec2 corner, glm::ivec2 size, const auto& cellAt) {
    Patch sum;
    for (int y = corner.y; y < std::min(corner.y + 2, size.y); ++y) {
        for (int x = corner.x; x < std::min(corner.x + 2, size.x); ++x) sum.add(cellAt(x, y));
    }
    return sum;
}

Raster<Patch> halved(glm::ivec2 size, const auto& cellAt) {
    Raster<Patch> grid((size.x + 1) / 2, (size.y + 1) / 2, 1);
    forEachRange(grid.height, 32, [&](size_t first, size_t end) {
        for (int y = int(first); y < int(end); ++y) {
            for (int x = 0; x < grid.width; ++x) grid.at(x, y) = block({2 * x, 2 * y}, size, cellAt);
        }
    });
    return grid;
}

glm::vec3 colorAt(const FloatImage& image, int x, int y) {
    return huntLab({image.at(x, y, 0), image.at(x, y, 1), image.at(x, y, 2)});
}

Patch pixelPatch(const glm::vec3& a, const glm::vec3& b) {
    const auto moments = [](const glm::vec3& color) { return glm::vec4(color, glm::dot(color, color)); };
    return {{moments(a), moments(b), moments(a - b)}, 1};
}

}  // namespace

LocalError worstPatch(const FloatImage& reference, const FloatImage& test) {
    Raster<Patch> cells = halved({reference.width, reference.height}, [&](int x, int y) {
        return pixelPatch(colorAt(reference, x, y), colorAt(test, x, y));
    });
    const auto cellAt = [&](int x, int y) { return cells.at(x, y); };
    LocalError worst;
    for (int side = 4; side <= 64; side *= 2) {
        // Patches overlap by half, so that anything half as wide as they are lies wholly inside one.
        const glm::ivec2 size(cells.width, cells.height);
        for (int y = 0; y < std::max(size.y - 1, 1); ++y) {
            for (int x = 0; x < std::max(size.x - 1, 1); ++x) {
                const float error = block({x, y}, size, cellAt).error();
                if (error > worst.error) worst = {error, glm::ivec2(x, y) * side / 2, side};
            }
        }
        cells = halved(size, cellAt);
    }
    return worst;
}

}  // namespace woodward
