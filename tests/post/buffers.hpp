// Pictures painted pixel by pixel, for the camera's effects.
#pragma once

#include "app/pipeline/post_process.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {

/// Square buffers with one sample a pixel, and a focal length of 24 mm.
struct Canvas : PostInput {
    Canvas(int side, const glm::vec4& fill, float fillDepth)
        : PostInput{FloatImage(side, side), FloatImage(side, side, 1), FloatImage(side, side, 2), 2 * std::atan(0.5),
                    false} {
        paint({0, 0}, {side, side}, fill, fillDepth);
    }

    void paint(glm::ivec2 corner, glm::ivec2 size, const glm::vec4& fill, float fillDepth, glm::vec2 motion = {}) {
        for (int y = corner.y; y < corner.y + size.y; ++y) {
            for (int x = corner.x; x < corner.x + size.x; ++x) {
                for (int c = 0; c < 4; ++c) color.at(x, y, c) = fill[c];
                for (int c = 0; c < 2; ++c) velocity->at(x, y, c) = motion[c];  // NOLINT(*-unchecked-optional-access)
                depth->at(x, y) = fillDepth;                                    // NOLINT(*-unchecked-optional-access)
            }
        }
    }

    [[nodiscard]] FloatImage processed(Gpu& gpu, const Settings& settings) const {
        return postProcess(gpu.device(), *this, settings).color;
    }
};

inline constexpr glm::vec4 black(0, 0, 0, 1);
inline constexpr glm::vec4 white(1);

/// Of the red channel, in pixels.
struct Moments {
    double energy = 0;
    glm::dvec2 centre{0};
    glm::dvec2 variance{0};

    explicit Moments(const FloatImage& image) {
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const glm::dvec2 place(x, y);
                const double value = image.at(x, y);
                energy += value;
                centre += value * place;
                variance += value * place * place;
            }
        }
        centre /= energy;
        variance = variance / energy - centre * centre;
    }

    /// That of a disc with this variance.
    [[nodiscard]] double radius() const { return std::sqrt(2 * (variance.x + variance.y)); }
};

}  // namespace woodward::test
