// Ulichney, "The void-and-cluster method for dither array generation" (1993).
#include "renderer/sampling/blue_noise.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace woodward {
namespace {

/// Dots on a torus, and how crowded each place is. Integers keep ties the same everywhere.
template <int side>
class Pattern {
public:
    Pattern() {
        constexpr double sigma = 1.7;
        for (int d = -reach; d <= reach; ++d)
            kernel_[d + reach] = std::lround(65536 * std::exp(-d * d / (2 * sigma * sigma)));
        for (int y = 0; y < side; ++y) emptiestInRow_[y] = y * side;
    }

    [[nodiscard]] bool has(int place) const { return crowding_[place] >= dotMark; }
    [[nodiscard]] int tightestCluster() const { return int(std::ranges::max_element(crowding_) - crowding_.begin()); }
    [[nodiscard]] int largestVoid() const {
        return std::ranges::min(emptiestInRow_, {}, [&](int place) { return crowding_[place]; });
    }

    void toggle(int place) {
        const int64_t sign = has(place) ? -1 : 1;
        crowding_[place] += sign * dotMark;
        for (int dy = -reach; dy <= reach; ++dy) {
            const int y = (place / side + dy + side) % side;
            const auto row = crowding_.begin() + ptrdiff_t(y) * side;
            for (int dx = -reach; dx <= reach; ++dx) {
                row[(place + dx + side) % side] += sign * kernel_[dy + reach] * kernel_[dx + reach];
            }
            emptiestInRow_[y] = int(std::min_element(row, row + side) - crowding_.begin());
        }
    }

private:
    static constexpr int reach = 7;
    static constexpr int64_t dotMark = int64_t(1) << 48;  // Puts every dot above every void.

    std::array<int64_t, 2 * reach + 1> kernel_{};
    std::vector<int64_t> crowding_ = std::vector<int64_t>(size_t(side) * side);
    std::array<int, side> emptiestInRow_{};
};

template <int side>
std::vector<uint16_t> generate() {
    constexpr int area = side * side;
    constexpr int seedDots = area / 16;
    Pattern<side> seed;
    std::minstd_rand random(1);
    for (int placed = 0; placed < seedDots;) {
        const int place = int(random() % area);
        if (seed.has(place)) continue;
        seed.toggle(place);
        ++placed;
    }
    for (int from = 0, to = 1; from != to;) {
        seed.toggle(from = seed.tightestCluster());
        seed.toggle(to = seed.largestVoid());
    }

    std::vector<uint16_t> ranks(area);
    Pattern<side> thinning = seed;
    for (int rank = seedDots - 1; rank >= 0; --rank) {
        const int place = thinning.tightestCluster();
        ranks[place] = uint16_t(rank);
        thinning.toggle(place);
    }
    for (int rank = seedDots; rank < area; ++rank) {
        const int place = seed.largestVoid();
        ranks[place] = uint16_t(rank);
        seed.toggle(place);
    }
    return ranks;
}

}  // namespace

const std::vector<uint16_t>& blueNoiseRanks() {
    static const std::vector<uint16_t> ranks = generate<blueNoiseSide>();
    return ranks;
}

const std::vector<uint16_t>& smallBlueNoiseRanks() {
    static const std::vector<uint16_t> ranks = generate<16>();
    return ranks;
}

gl::Texture makeBlueNoiseTexture() {
    std::vector<float> values;
    for (const uint16_t rank : blueNoiseRanks())
        values.push_back((float(rank) + 0.5f) / (blueNoiseSide * blueNoiseSide));
    gl::Texture texture({glm::ivec2(blueNoiseSide), GL_R16});
    texture.write(values.data(), GL_FLOAT);
    return texture;
}

}  // namespace woodward
