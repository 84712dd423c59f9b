// Empties the pixels whose layers have overflowed, and marks the instances in them to be drawn again.
#include "shaders/transparency/tile_lists.glsl"

layout(std430, binding = crowdedInstancesSlot) writeonly buffer CrowdedBlock { uint crowdedInstances[]; };
layout(binding = tailLightImageSlot) writeonly uniform image2D tailLight;
layout(binding = tailDepthImageSlot) writeonly uniform image2D tailDepth;

void main() {
    ivec2 pixel = listedPixel(0u);
    if (headAt(pixel) <= layers.capacity) return;
    for (uint i = 0u; i < layers.capacity; ++i) {
        crowdedInstances[instanceOf(imageLoad(values, ivec3(pixel, i)).xy)] = 1u;
        imageStore(keys, ivec3(pixel, i), uvec4(0));
    }
    imageStore(keys, ivec3(pixel, layers.capacity), uvec4(0));
    imageStore(heads, pixel, uvec4(crowdedHead));
    imageStore(tailLight, pixel, vec4(0));
    imageStore(tailDepth, pixel, vec4(0));
}
