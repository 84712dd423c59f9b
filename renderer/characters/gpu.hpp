// The structs and binding slots of the shaders of skin and hair, compiled as C++.
#pragma once

#include "renderer/gpu.hpp"

namespace woodward::gpu {

#include "shaders/shared/characters.h"

}  // namespace woodward::gpu
