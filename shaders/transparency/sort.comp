// Sorts each pixel's layers from front to back, and lists its tile for their batches. No two layers compare equal, so
// nothing is left of the order in which they arrived.
#include "shaders/transparency/tile_lists.glsl"

#ifndef BATCH_WORDS
#define BATCH_WORDS 1
#endif

layout(std430, binding = batchOfInstanceSlot) readonly buffer BatchOfInstanceBlock { uint batchOfInstance[]; };

shared uint listedBatches[BATCH_WORDS];  // A bit for each.

// A value, and then its key.
uvec3 entryAt(ivec2 pixel, uint i) { return uvec3(imageLoad(values, ivec3(pixel, i)).xy, imageLoad(keys, ivec3(pixel, i)).x); }

void setEntry(ivec2 pixel, uint i, uvec3 entry) {
    imageStore(values, ivec3(pixel, i), entry.xyxy);
    imageStore(keys, ivec3(pixel, i), entry.zzzz);
}

bool isDrawnLater(uvec3 a, uvec3 b) { return instanceOf(a.xy) != instanceOf(b.xy) ? instanceOf(a.xy) > instanceOf(b.xy) : a.y > b.y; }

// Depths within `slack` steps of a float count as equal, and then what comes later in the scene lies on top.
bool isInFront(uvec3 a, uvec3 b, uint slack) { return max(a.z, b.z) - min(a.z, b.z) > slack ? a.z > b.z : isDrawnLater(a, b); }

// In place: llvmpipe miscompiles moves within a local array.
void insertionSort(ivec2 pixel, uint count, uint slack) {
    for (uint next = 1u; next < count; ++next) {
        for (uint i = next; i > 0u; --i) {
            uvec3 layer = entryAt(pixel, i), before = entryAt(pixel, i - 1u);
            if (!isInFront(layer, before, slack)) break;
            setEntry(pixel, i, before);
            setEntry(pixel, i - 1u, layer);
        }
    }
}

void main() {
    for (uint i = gl_LocalInvocationIndex; i < BATCH_WORDS; i += tileSide * tileSide) listedBatches[i] = 0u;
    barrier();
    ivec2 pixel = listedPixel(0u);
    uint head = headAt(pixel), count = countOf(head);
    insertionSort(pixel, count, 0u);
    // Stickers in one plane differ by rounding alone, and would flicker through each other.
    uint rounding = isOrthographic() ? 8u : 128u;  // Steps of parallel depth are far longer.
    insertionSort(pixel, count, rounding);
    if (head != 0u) imageStore(keys, nearestKeyPlace(pixel), imageLoad(keys, ivec3(pixel, 0)));

    uint refracting = 0u;
    for (uint i = 0u; i < count; ++i) {
        uvec2 value = imageLoad(values, ivec3(pixel, i)).xy;
        uint batch = batchOfInstance[instanceOf(value)] - layers.firstBatch;
        imageStore(keys, ivec3(pixel, i), uvec4(batch));
        if (refracting == 0u && (value.x & refractingLayer) != 0u) refracting = i + 1u;
        uint bit = 1u << (batch % 32u);
        if ((atomicOr(listedBatches[batch / 32u], bit) & bit) == 0u) listTile(1u + batch, pixel);
    }
    if (refracting != 0u) imageStore(heads, pixel, uvec4(head | refracting << headCountBits));
}
