// Zeroes a region of some images. Where raster hardware is scarce, this is many times quicker than GL's own clear.
#include "shaders/characters/region.glsl"

#ifndef IMAGES
#define IMAGES 1
#endif

layout(local_size_x = 32, local_size_y = 8) in;

layout(std140, binding = parametersSlot) uniform Parameters { Region region; };
layout(binding = 0) writeonly uniform image2D images[IMAGES];

void main() {
    ivec2 pixel;
    if (!findPixel(region, pixel)) return;
    for (int i = 0; i < IMAGES; ++i) imageStore(images[i], pixel, vec4(0));
}
