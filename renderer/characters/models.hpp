// What the models of skin, hair and eyes, and a wet layer, make of a material.
#pragma once

#include "renderer/shading/materials.hpp"

namespace woodward {

/// The material with the factors that its model implies. An eye's cornea is a clear coat, and none of them is metal.
Material withModelFactors(Material material);

/// The features and textures that its model adds.
ShaderVariant modelParts(const Material& material);

}  // namespace woodward
