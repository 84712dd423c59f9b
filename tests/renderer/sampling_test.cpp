#include <algorithm>
#include <complex>
#include <set>

#include "post/lens.hpp"
#include "renderer/sampling/blue_noise.hpp"
#include "renderer/sampling/sequences.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;

namespace {

/// Mean power between two radial frequencies, in cycles a tile, as a share of what white noise would have.
double powerInBand(const std::vector<double>& values, double from, double to) {
    double mean = 0;
    double variance = 0;
    for (const double value : values) mean += value / double(values.size());
    for (const double value : values) variance += (value - mean) * (value - mean);
    double power = 0;
    int count = 0;
    for (int v = 0; v <= blueNoiseSide / 2; ++v) {
        for (int u = -blueNoiseSide / 2; u < blueNoiseSide / 2; ++u) {
            if (std::hypot(u, v) < from || std::hypot(u, v) >= to) continue;
            std::complex<double> sum;
            for (int i = 0; i < std::ssize(values); ++i) {
                const int turns = u * (i % blueNoiseSide) + v * (i / blueNoiseSide);
                sum += (values[i] - mean) * std::polar(1.0, glm::two_pi<double>() * turns / blueNoiseSide);
            }
            power += std::norm(sum) / variance;
            ++count;
        }
    }
    return power / count;
}

}  // namespace

TEST_CASE("Blue noise has every value once, and almost no power at low frequencies") {
    const std::vector<uint16_t>& ranks = blueNoiseRanks();
    CHECK(std::set(ranks.begin(), ranks.end()).size() == ranks.size());
    CHECK(std::ranges::max(ranks) == ranks.size() - 1);

    const std::vector<double> values(ranks.begin(), ranks.end());
    CHECK(powerInBand(values, 0.5, 8) < 0.002);
    CHECK(powerInBand(values, 8, 14) < 0.05);
    CHECK(powerInBand(values, 28, 32) > 1);
}

TEST_CASE("Blue noise stays blue when it is cut at a threshold") {
    const double share = GENERATE(0.1, 0.5, 0.9);
    std::vector<double> dots;
    for (const uint16_t rank : blueNoiseRanks()) dots.push_back(rank < share * blueNoiseSide * blueNoiseSide ? 1 : 0);
    CHECK(powerInBand(dots, 0.5, 8) < 0.1);
}

TEST_CASE("The jitter repeats after eight steps, one in each eighth of the pixel along either axis") {
    std::set<double> across;
    std::set<double> down;
    for (int i = -3; i < 5; ++i) {
        const glm::dvec2 jitter = cyclicJitter(i);
        CHECK(jitter == cyclicJitter(i + 8));
        CHECK(glm::distance(jitter, cyclicJitter(i + 1)) > 0.3);
        across.insert(jitter.x * 8);
        down.insert(jitter.y * 8);
    }
    const std::set<double> eighths{-4, -3, -2, -1, 0, 1, 2, 3};
    CHECK(across == eighths);
    CHECK(down == eighths);
}

TEST_CASE("Every sequence starts at the centre, and covers its domain evenly") {
    CHECK(endlessJitter(0) == glm::dvec2(0));
    CHECK(apertureSample({}, 0) == glm::dvec2(0));
    CHECK(shutterSample(0) == 0);

    constexpr int count = 512;
    glm::dvec3 meanSquare(0);
    for (int i = 0; i < count; ++i) {
        const glm::dvec3 distance(glm::length(endlessJitter(i)), glm::length(apertureSample({}, i)), shutterSample(i));
        meanSquare += distance * distance / double(count);
    }
    CHECK(meanSquare.x == Approx(1 / 6.0).epsilon(0.01));
    CHECK(meanSquare.y == Approx(1 / 2.0).epsilon(0.01));
    CHECK(meanSquare.z == Approx(1 / 12.0).epsilon(0.01));
}
