// Zeroes each view's part of the target.
#include "shaders/raster/target.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
    Target target = targetOf(gl_WorkGroupID.z);
    ivec2 stride = ivec2(gl_NumWorkGroups.xy * gl_WorkGroupSize.xy);
    for (int y = int(gl_GlobalInvocationID.y); y < target.size.y; y += stride.y) {
        for (int x = int(gl_GlobalInvocationID.x); x < target.size.x; x += stride.x) {
            imageStore(depthImage, target.corner + ivec2(x, y), uvec4(0));
#ifndef SHADOW_MAP
            imageStore(triangleImage, ivec2(x, y), uvec4(0));
#endif
        }
    }
}
