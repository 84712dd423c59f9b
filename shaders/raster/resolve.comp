// Turns the triangles' numbers into the visibility buffer.
#include "shaders/common/view.glsl"
#include "shaders/raster/numbering.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = rasterDepthSlot) uniform sampler2D depths;
layout(binding = triangleNumbersSlot) uniform usampler2D numbers;
layout(binding = resultSlot) writeonly uniform uimage2D visibility;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel) || texelFetch(depths, pixel, 0).x == 0.0) return;
    uint number = texelFetch(numbers, pixel, 0).x;
    imageStore(visibility, pixel, uvec4(placeOf(number, commandOf(number, 0u, counts.chunks)), 0, 0));
}
