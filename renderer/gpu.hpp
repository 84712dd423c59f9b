// The structs, constants and binding slots of the renderer's shaders, compiled as C++.
// Fields are ordered so that C++, std140 and std430 agree: a vec3 is always followed by one scalar.
#pragma once

#include <glm/glm.hpp>

namespace woodward::gpu {

using glm::ivec2, glm::uvec2, glm::uvec3, glm::uvec4, glm::vec2, glm::vec3, glm::vec4, glm::mat3x4, glm::mat4,
    glm::uint;

#include "shaders/shared/environment.h"
#include "shaders/shared/fog.h"
#include "shaders/shared/frame.h"
#include "shaders/shared/geometry.h"
#include "shaders/shared/lights.h"
#include "shaders/shared/material.h"
#include "shaders/shared/raster.h"
#include "shaders/shared/reflections.h"
#include "shaders/shared/shading.h"
#include "shaders/shared/shadows.h"

}  // namespace woodward::gpu
