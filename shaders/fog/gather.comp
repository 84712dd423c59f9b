// Walks each column of froxels from the camera, summing the light that reaches it and the optical depth. Each froxel is
// integrated exactly, as if it were even (Hillaire 2015), so brightness does not depend on how many there are.
#include "shaders/fog/fog.glsl"

layout(local_size_x = 8, local_size_y = 4) in;
layout(binding = froxelsSlot) uniform sampler3D froxels;
layout(binding = resultSlot) writeonly uniform image2DArray result;

void main() {
    ivec2 column = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(column, ivec2(fog.cells.xy)))) return;
    vec4 sum = vec4(0);
    for (int shell = 0; shell < int(fog.cells.z); ++shell) {
        vec4 froxel = texelFetch(froxels, ivec3(column, shell), 0) * (fog.unitDensity * (shellStart(float(shell + 1)) - shellStart(float(shell))));
        float escapes = froxel.a > 1e-3 ? (1.0 - exp(-froxel.a)) / froxel.a : 1.0;
        sum += vec4(froxel.rgb * escapes * exp(-sum.a), froxel.a);
        imageStore(result, ivec3(column, shell), min(sum, largestHalf));
    }
}
