// The thin lens and its aperture, as both the screen effect and the reference see them.
#pragma once

#include <glm/glm.hpp>

#include "post/dof_settings.hpp"

namespace woodward {

/// The radius of the lens in metres, for a sensor 24 mm high. `halfHeight` is the tangent of half the field of view.
double lensRadius(double halfHeight, double fStop);

/// The aperture's area, as a share of the disc around it.
double apertureArea(const ApertureSettings& aperture);

/// The radius of the disc that blurs as much as an aperture of radius 1.
double apertureSpread(const ApertureSettings& aperture);

/// Points spread evenly over an aperture of radius 1, with +Y up. Point 0 is the centre.
glm::dvec2 apertureSample(const ApertureSettings& aperture, int index);

}  // namespace woodward
