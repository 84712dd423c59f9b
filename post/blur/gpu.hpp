// The structs and binding slots of the blurs' shaders, compiled as C++.
#pragma once

#include "renderer/gpu.hpp"

namespace woodward::gpu {

#include "shaders/shared/blur.h"

}  // namespace woodward::gpu
