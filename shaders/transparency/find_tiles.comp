// Lists the tiles in which any pixel has a layer.
#include "shaders/transparency/tile_lists.glsl"

shared bool covered;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (gl_LocalInvocationIndex == 0u) covered = false;
    barrier();
    if (headAt(pixel) != 0u) covered = true;
    barrier();
    if (gl_LocalInvocationIndex == 0u && covered) listTile(0u, pixel);
}
