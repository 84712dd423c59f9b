#include "post/lens.hpp"

#include "renderer/sampling/sequences.hpp"

namespace woodward {
namespace {

double bladeAngle(const ApertureSettings& aperture) {
    return glm::two_pi<double>() / aperture.blades;
}

double holeArea(const ApertureSettings& aperture) {
    return aperture.shape == ApertureShape::Ring ? aperture.obstruction * aperture.obstruction : 0;
}

glm::dvec2 clockwiseFromTop(double angle) {
    return {std::sin(angle), std::cos(angle)};
}

}  // namespace

double lensRadius(double halfHeight, double fStop) {
    constexpr double sensorHeight = 0.024;
    const double focalLength = sensorHeight / 2 / halfHeight;
    return focalLength / fStop / 2;
}

double apertureArea(const ApertureSettings& aperture) {
    if (aperture.shape != ApertureShape::Blades) return 1 - holeArea(aperture);
    return std::sin(bladeAngle(aperture)) / bladeAngle(aperture);
}

double apertureSpread(const ApertureSettings& aperture) {
    if (aperture.shape != ApertureShape::Blades) return std::sqrt(1 + holeArea(aperture));
    return std::sqrt((2 + std::cos(bladeAngle(aperture))) / 3);
}

glm::dvec2 apertureSample(const ApertureSettings& aperture, int index) {
    if (index == 0) return {0, 0};
    const double outwards = std::sqrt(glm::mix(holeArea(aperture), 1.0, radicalInverse(index, 3)));
    const double turns = radicalInverse(index, 5);
    if (aperture.shape != ApertureShape::Blades) return outwards * clockwiseFromTop(glm::two_pi<double>() * turns);

    const double blade = turns * aperture.blades;
    const double corner = glm::radians(double(aperture.rotation)) + std::floor(blade) * bladeAngle(aperture);
    return outwards *
           glm::mix(clockwiseFromTop(corner), clockwiseFromTop(corner + bladeAngle(aperture)), glm::fract(blade));
}

}  // namespace woodward
