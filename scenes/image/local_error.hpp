// Finds the one thing that is wrong in a large picture, which a mean hides.
//
// Devices disagree about single pixels along edges and in fine texture, and their disagreements cancel over a few
// pixels. A missing object or light shifts a whole patch in one direction. So each square patch, from 4 to 64 pixels
// wide, has its shift divided by an allowance that falls with its width and rises with the contrast within it
// and with how unevenly it has shifted.
// It misses a change that keeps every patch's mean, such as a blur; FLIP's mean is there for those.
#pragma once

#include <glm/glm.hpp>

#include "scenes/image/image.hpp"

namespace woodward {

struct LocalError {
    float error = 0;  ///< 1 is the whole allowance.
    glm::ivec2 corner{0};
    int side = 0;
};

/// The worst patch. Both pictures are linear RGB from 0 to 1, with three channels and one size.
LocalError worstPatch(const FloatImage& reference, const FloatImage& test);

}  // namespace woodward
