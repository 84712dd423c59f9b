// Where frames take their samples. Sample 0 of every sequence is the centre, so that a picture that ends on it has
// depth and the other buffers at pixel centres.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace woodward {

/// Wraps to the range from -0.5 to 0.5.
template <class Value>
Value centred(Value value) {
    return glm::fract(value + 0.5) - 0.5;
}

/// The eight pixel offsets that a moving picture repeats: a lattice with one in each eighth of either axis. The stride
/// grows with each step, since a surface that moved at a constant stride would be sampled in one spot for ever.
inline glm::dvec2 cyclicJitter(int index) {
    const int step = index & 7;
    const int point = step * (step + 1) / 2;
    return centred(glm::dvec2(3, 1) * double(point) / 8.0);
}

/// Pixel offsets that never repeat, and of which any stretch is evenly spread (Roberts's R2 sequence).
inline glm::dvec2 endlessJitter(int index) {
    constexpr double plastic = 1.324717957244746;
    return centred(glm::dvec2(1 / plastic, 1 / (plastic * plastic)) * double(index));
}

inline double radicalInverse(int index, int base) {
    double value = 0;
    for (double digit = 1.0 / base; index > 0; index /= base, digit /= base) value += digit * (index % base);
    return value;
}

/// A moment within the shutter's interval, from -0.5 to 0.5.
inline double shutterSample(int index) {
    return centred(radicalInverse(index, 2));
}

}  // namespace woodward
