#include "scenes/image/flip.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "scenes/parallel.hpp"

namespace woodward {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float pixelsPerDegree = 3840 * pi / 180;  // A 4K screen, seen from as far away as it is wide.
constexpr int colorRadius = 10;                     // Three deviations of the widest filter of each kind.
constexpr int featureRadius = 9;

/// XYZ over that of white, so that each row sums to 1.
const glm::mat3 xyzFromRgb = [] {
    glm::mat3 rows(0.4123908f, 0.3575843f, 0.1804808f, 0.2126390f, 0.7151687f, 0.0721923f, 0.0193308f, 0.1191948f,
                   0.9505322f);
    for (int i = 0; i < 3; ++i) rows[i] /= rows[i].x + rows[i].y + rows[i].z;
    return glm::transpose(rows);
}();

/// Luminance, red against green, and blue against yellow: YCxCz without its scales, which filtering ignores.
const glm::mat3 opponentFromRgb = glm::mat3(0, 1, 0, 1, -1, 1, 0, 0, -1) * xyzFromRgb;
const glm::mat3 rgbFromOpponent = glm::inverse(opponentFromRgb);

using Kernel = std::array<float, 2 * colorRadius + 1>;

float sumOf(const Kernel& kernel) {
    return std::reduce(kernel.begin(), kernel.end());
}

Kernel kernelOf(int radius, const auto& weightAt) {
    Kernel kernel{};
    for (int x = -radius; x <= radius; ++x) kernel[x + colorRadius] = weightAt(float(x));
    return kernel;
}

/// Scales the positive weights to sum to 1, and the negative ones to -1.
Kernel balanced(Kernel kernel) {
    std::array<float, 2> sums{};
    for (const float weight : kernel) sums[size_t(weight > 0)] += std::abs(weight);
    for (float& weight : kernel) weight = weight == 0 ? 0 : weight / sums[size_t(weight > 0)];
    return kernel;
}

/// The spread, in space, of a contrast sensitivity exp(-b f^2) over f cycles a degree.
Kernel sensitivity(float b) {
    return kernelOf(colorRadius, [b](float x) { return std::exp(-std::pow(pi * x / pixelsPerDegree, 2.0f) / b); });
}

/// A Gaussian as wide as the eye's edge detectors, times a polynomial of the distance in deviations.
Kernel featureKernel(float (*polynomial)(float)) {
    constexpr float deviation = 0.082f / 2 * pixelsPerDegree;
    return balanced(kernelOf(featureRadius, [=](float x) {
        x /= deviation;
        return polynomial(x) * std::exp(-x * x / 2);
    }));
}

struct Filters {
    Kernel luminance = balanced(sensitivity(0.0047f));
    Kernel redGreen = balanced(sensitivity(0.0053f));
    // Blue against yellow is the sum of two Gaussians, and so of two separable filters.
    Kernel blueWide = balanced(sensitivity(0.04f));
    Kernel blueNarrow = balanced(sensitivity(0.025f));
    float wideShare = 1 / (1 + mass(13.5f, 0.025f) / mass(34.1f, 0.04f));
    Kernel smooth = featureKernel([](float) { return 1.0f; });
    Kernel edge = featureKernel([](float x) { return -x; });
    Kernel point = featureKernel([](float x) { return x * x - 1; });

    static float mass(float a, float b) { return a * std::sqrt(pi / b) * std::pow(sumOf(sensitivity(b)), 2.0f); }
};

/// Some rows of a picture in opponent colours, inside a margin that repeats the picture's edges.
class Band {
public:
    Band(const FloatImage& image, int firstRow, int rows) : width_(image.width), rows_(rows) {
        for (FloatImage& plane : planes_) plane = FloatImage(width_ + 2 * colorRadius, rows + 2 * colorRadius, 1);
        for (int y = 0; y < planes_[0].height; ++y) {
            const int row = std::clamp(firstRow + y - colorRadius, 0, image.height - 1);
            for (int x = 0; x < planes_[0].width; ++x) {
                const float* rgb = &image.at(std::clamp(x - colorRadius, 0, width_ - 1), row);
                const glm::vec3 opponent = opponentFromRgb * glm::vec3(rgb[0], rgb[1], rgb[2]);
                for (int c = 0; c < 3; ++c) planes_[c].at(x, y) = opponent[c];
            }
        }
    }

    [[nodiscard]] std::vector<float> filtered(int channel, const Kernel& across, const Kernel& down) const {
        const FloatImage& plane = planes_[channel];
        FloatImage result(width_, rows_, 1);
        std::vector<float> line(plane.width);
        for (int y = 0; y < rows_; ++y) {
            convolve(&plane.at(0, y), plane.width, down, line.data(), plane.width);
            convolve(line.data(), 1, across, &result.at(0, y), width_);
        }
        return std::move(result.values);
    }

private:
    static void convolve(const float* source, size_t stride, const Kernel& kernel, float* result, int count) {
        std::fill_n(result, count, 0.0f);
        for (size_t tap = 0; tap < kernel.size(); ++tap) {
            const float weight = kernel[tap];
            for (int i = 0; i < count; ++i) result[i] += weight * source[tap * stride + i];
        }
    }

    int width_;
    int rows_;
    std::array<FloatImage, 3> planes_;
};

/// What the eye makes of a pixel.
struct Percept {
    glm::vec3 color;
    float edge;
    float point;
};

std::vector<Percept> perceive(const Band& band) {
    static const Filters filters;
    const auto blurred = [&](int channel, const Kernel& kernel) { return band.filtered(channel, kernel, kernel); };
    const auto strength = [&](const Kernel& detector) {
        std::vector<float> across = band.filtered(0, detector, filters.smooth);
        std::ranges::transform(across, band.filtered(0, filters.smooth, detector), across.begin(),
                               [](float x, float y) { return std::sqrt(x * x + y * y); });
        return across;
    };
    const std::array colors{blurred(0, filters.luminance), blurred(1, filters.redGreen), blurred(2, filters.blueNarrow),
                            blurred(2, filters.blueWide)};
    const std::vector<float> edges = strength(filters.edge);
    const std::vector<float> points = strength(filters.point);

    std::vector<Percept> percepts(edges.size());
    for (size_t i = 0; i < percepts.size(); ++i) {
        const glm::vec3 opponent(colors[0][i], colors[1][i], glm::mix(colors[2][i], colors[3][i], filters.wideShare));
        percepts[i] = {huntLab(glm::clamp(rgbFromOpponent * opponent, 0.0f, 1.0f)), edges[i], points[i]};
    }
    return percepts;
}

/// Gives most of the range to small distances, since large ones all look alike. Green against blue is 1.
float colorError(const glm::vec3& a, const glm::vec3& b) {
    constexpr float power = 0.7f;
    constexpr float knee = 0.4f;
    constexpr float errorAtKnee = 0.95f;
    static const float largest = std::pow(hyabDistance(huntLab({0, 1, 0}), huntLab({0, 0, 1})), power);
    const float share = std::pow(hyabDistance(a, b), power) / largest;
    return share < knee ? share / knee * errorAtKnee : glm::mix(errorAtKnee, 1.0f, (share - knee) / (1 - knee));
}

float errorBetween(const Percept& a, const Percept& b) {
    const float features = std::max(std::abs(a.edge - b.edge), std::abs(a.point - b.point));
    return std::pow(colorError(a.color, b.color), 1 - std::sqrt(features / std::numbers::sqrt2_v<float>));
}

}  // namespace

glm::vec3 huntLab(const glm::vec3& rgb) {
    constexpr float toe = 6.0f / 29;
    glm::vec3 f = xyzFromRgb * rgb;
    for (int c = 0; c < 3; ++c) f[c] = f[c] > toe * toe * toe ? std::cbrt(f[c]) : f[c] / (3 * toe * toe) + 4.0f / 29;
    const float lightness = 116 * f.y - 16;
    return {lightness, lightness / 100 * glm::vec2(500 * (f.x - f.y), 200 * (f.y - f.z))};
}

float hyabDistance(const glm::vec3& a, const glm::vec3& b) {
    return std::abs(a.x - b.x) + glm::length(glm::vec2(a.y - b.y, a.z - b.z));
}

FloatImage flipErrors(const FloatImage& reference, const FloatImage& test) {
    FloatImage errors(reference.width, reference.height, 1);
    forEachRange(reference.height, 48, [&](size_t first, size_t end) {
        const auto perceived = [&](const FloatImage& image) { return perceive({image, int(first), int(end - first)}); };
        std::ranges::transform(perceived(reference), perceived(test), &errors.at(0, int(first)), errorBetween);
    });
    return errors;
}

}  // namespace woodward
