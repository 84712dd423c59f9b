// What a shader is specialised for. The tests are constant, so the compiler drops what a material does not use.
#include "shaders/shared/material.h"

#ifndef FEATURES
#define FEATURES 0
#endif
#ifndef TEXTURES
#define TEXTURES 0
#endif
#ifndef TEXTURE_COUNT
#define TEXTURE_COUNT 1
#endif
#ifndef UV_SETS
#define UV_SETS 1
#endif

#define has(feature) ((uint(FEATURES) & (feature)) != 0u)
#define hasTexture(slot) (((uint(TEXTURES) >> (slot)) & 1u) != 0u)
