// The layers of each pixel. shared/transparency.h says what their words hold at each step.
#include "shaders/common/view.glsl"
#include "shaders/shared/transparency.h"

layout(std140, binding = parametersSlot) uniform Parameters { LayerParameters layers; };
layout(r32ui, binding = layerHeadsSlot) uniform uimage2D heads;
layout(r32ui, binding = layerKeysSlot) coherent uniform uimage2DArray keys;  // Then the cut, and the nearest depth.
layout(rg32ui, binding = layerValuesSlot) coherent uniform uimage2DArray values;

uint headAt(ivec2 pixel) { return isOnScreen(pixel) ? imageLoad(heads, pixel).x : 0u; }
uint countOf(uint head) { return min(bitfieldExtract(head, 0, int(headCountBits)), layers.capacity); }
bool isCrowded(uint head) { return (head & crowdedHead) != 0u; }
// -1 if none does.
int firstRefracting(uint head) { return int(bitfieldExtract(head, int(headCountBits), int(headCountBits))) - 1; }

// Greater for what is nearer.
uint keyOf(float storedDepth) { return floatBitsToUint(abs(storedDepth)); }
// Whether a surface in a crowded pixel is one of its layers. Those that tie with the first one left out are not.
bool makesTheCut(ivec2 pixel, uint key) { return key > imageLoad(keys, ivec3(pixel, layers.capacity)).x; }
ivec3 nearestKeyPlace(ivec2 pixel) { return ivec3(pixel, layers.capacity + 1u); }

uint instanceOf(uvec2 value) { return bitfieldExtract(value.x, 0, int(layerInstanceBits)); }
float prominenceOf(uvec2 value) { return float((value.x >> layerInstanceBits) & layerProminenceSteps) / float(layerProminenceSteps); }

// What a surface does to the light from behind it: it adds its own, and passes some on.
struct Layer {
    vec3 radiance;  // Pre-exposed, and premultiplied by the coverage.
    float coverage;
    vec3 tint;  // What the covered share lets through.
};

vec3 transmittanceOf(Layer layer) { return mix(vec3(1), layer.tint, layer.coverage); }

void storeLayer(ivec3 place, Layer layer) {
    uvec3 tint = uvec3(sqrt(clamp(layer.tint, 0.0, 1.0)) * 1023.0 + 0.5);
    imageStore(keys, place, uvec4(shadedKey | tint.r | tint.g << 10 | tint.b << 20));
    imageStore(values, place, uvec4(packHalf2x16(layer.radiance.rg), packHalf2x16(vec2(layer.radiance.b, layer.coverage)), 0, 0));
}

Layer loadLayer(ivec3 place) {
    vec3 root = vec3((uvec3(imageLoad(keys, place).x) >> uvec3(0, 10, 20)) & 1023u) / 1023.0;
    uvec2 value = imageLoad(values, place).xy;
    vec4 light = vec4(unpackHalf2x16(value.x), unpackHalf2x16(value.y));
    return Layer(light.rgb, light.a, root * root);
}
