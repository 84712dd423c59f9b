// What every blur reads and writes.
#include "shaders/shared/blur.h"
#include "shaders/shared/frame.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = blurSourceSlot) uniform sampler2D source;
layout(binding = resultSlot) writeonly uniform image2D result;

// False if this thread lies outside the result.
bool findPixel(out ivec2 pixel) {
    pixel = ivec2(gl_GlobalInvocationID.xy);
    return all(lessThan(pixel, imageSize(result)));
}

// Mirroring at the border gives back exactly the light that a blur carries over it. Clamping would not, and a lamp
// would flash as it left the picture.
vec4 mirroredTap(vec2 position, vec2 border) {
    return textureLod(source, (border - abs(border - abs(position))) / vec2(textureSize(source, 0)), 0.0);
}
