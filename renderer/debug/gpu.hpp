// What debug views and the inspector share with their shaders, compiled as C++.
#pragma once

#include "renderer/gpu.hpp"

namespace woodward::gpu {

#include "shaders/shared/debug.h"

}  // namespace woodward::gpu
