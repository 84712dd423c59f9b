#pragma once

#include <string>

#include "renderer/graph/access.hpp"

namespace woodward {

/// What a pass needs in order to call transparency/veil.glsl. It is empty in a scene without blended surfaces.
struct Veil {
    Accesses reads;
    std::string defines;
};

}  // namespace woodward
