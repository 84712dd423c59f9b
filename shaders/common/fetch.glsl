// One texel, which must lie within the texture. llvmpipe's texelFetch() is slow: an unfiltered sample takes half as long,
// and an image load, which needs the format, a third. So the pass binds the texture with fetch(), which offers both.
// KNOWN_TEXELS and KNOWN_LAYERS declare one whose format is always the same.
#include "shaders/shared/frame.h"

#ifdef SOFTWARE
#define KNOWN_TEXELS(slot, format, name) layout(binding = firstFetchedImage + slot, format) readonly uniform image2D name
#define KNOWN_LAYERS(slot, format, name) layout(binding = firstFetchedImage + slot, format) readonly uniform image2DArray name
#define fetchKnown(name, place) imageLoad(name, place)
vec4 fetch(sampler2D image, ivec2 place) { return textureLod(image, (vec2(place) + 0.5) * (1.0 / vec2(textureSize(image, 0))), 0.0); }
#else
#define KNOWN_TEXELS(slot, format, name) layout(binding = slot) uniform sampler2D name
#define KNOWN_LAYERS(slot, format, name) layout(binding = slot) uniform sampler2DArray name
#define fetchKnown(name, place) texelFetch(name, place, 0)
vec4 fetch(sampler2D image, ivec2 place) { return texelFetch(image, place, 0); }
#endif
