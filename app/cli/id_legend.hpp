#pragma once

#include "scenes/scene.hpp"

namespace woodward {

/// JSON that names each node and material in an `id` buffer, and counts its pixels.
std::string idLegend(const Scene& scene, const FloatImage& ids);

}  // namespace woodward
