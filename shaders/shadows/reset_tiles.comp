// Wants no tile yet of a sparse map, and all of any other.
#include "shaders/shadows/wanted_tiles.glsl"
#include "shaders/shared/frame.h"

layout(local_size_x = 16, local_size_y = 16) in;
layout(std140, binding = parametersSlot) uniform Parameters { uint sparseMaps; };  // A bit for each.

void main() {
    uint map = gl_GlobalInvocationID.z;
    wantedTiles[placeOfTile(map, ivec2(gl_GlobalInvocationID.xy))] = ~(sparseMaps >> map) & 1u;
}
