// LDR FLIP: how much two pictures differ to someone who flips between them, 67 pixels to a degree of their view.
// After Andersson, Nilsson, Akenine-Möller, Oskarsson, Åström and Fairchild, "FLIP: A Difference Evaluator for
// Alternating Images", 2020.
#pragma once

#include <glm/glm.hpp>

#include "scenes/image/image.hpp"

namespace woodward {

/// CIELAB of a linear sRGB colour, with chroma that fades towards black as it does for the eye (the Hunt effect).
glm::vec3 huntLab(const glm::vec3& rgb);

/// The distance between two such colours: in lightness, plus in chroma.
float hyabDistance(const glm::vec3& a, const glm::vec3& b);

/// An error from 0 to 1 for each pixel. Both pictures are linear RGB from 0 to 1, with three channels and one size.
FloatImage flipErrors(const FloatImage& reference, const FloatImage& test);

}  // namespace woodward
