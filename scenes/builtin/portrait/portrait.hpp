#pragma once

#include "scenes/scene.hpp"

namespace woodward::portrait {

/// An android's head and shoulders before the lights of a city, with a slow turn of the head as its clip.
Scene build();

}  // namespace woodward::portrait
