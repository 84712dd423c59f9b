// The structs and binding slots of depth of field, compiled as C++.
#pragma once

#include "post/gpu.hpp"

namespace woodward::gpu {

#include "shaders/shared/dof.h"

}  // namespace woodward::gpu
