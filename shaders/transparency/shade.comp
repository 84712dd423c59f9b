// Shades the layers of one batch, each from its triangle as the opaque compute path does.
#include "shaders/geometry/visible_point.glsl"
#include "shaders/transparency/shade_layer.glsl"
#include "shaders/transparency/tile_lists.glsl"

layout(location = batchLocation) uniform uint batch;
layout(binding = bendImageSlot) writeonly uniform image2D bendImage;
layout(binding = frostImageSlot) writeonly uniform image2D frostImage;

void main() {
    ivec2 pixel = listedPixel(1u + batch);
    uint head = headAt(pixel);
    uint waiting = 0u;  // A bit for each layer of this batch.
    for (uint i = 0u; i < countOf(head); ++i) waiting |= uint(imageLoad(keys, ivec3(pixel, i)).x == batch) << i;
    if (waiting == 0u) return;
    // With the test at the top, llvmpipe would run the body once more, idle.
    do {
        ivec3 place = ivec3(pixel, findLSB(waiting));
        uvec2 value = imageLoad(values, place).xy;
        Element element = elementOf(uvec2(instanceOf(value), value.y));
        Bend bend;
        storeLayer(place, shadeLayer(pointOn(element, pixel), pixel, bend));
        if (has(featureRefraction) && place.z == firstRefracting(head)) {
            imageStore(bendImage, pixel, vec4(bend.shift, bend.spread));
            imageStore(frostImage, pixel, vec4(bend.frost, bend.viewDepth, 0, 0));
        }
        waiting &= waiting - 1u;
    } while (waiting != 0u);
}
