// Notes which surfaces cover each pixel, in whatever order they come: a k-buffer (Bavoil et al. 2007) of visibility.
//
// If more come than fit, which of them were stored is down to chance, so that pixel starts over. CUT finds the depth of
// the first surface to leave out, by a chain of atomic maxima whose result does not depend on their order (Liu et al.
// 2010). REFILL then stores those before it. Only instances that touch such a pixel are drawn again.
#include "shaders/transparency/fragment.glsl"

layout(std430, binding = crowdedInstancesSlot) writeonly buffer CrowdedBlock { uint crowdedInstances[]; };

// The share of what a pixel shows that moves with this surface, and not with what is behind it.
float prominenceAt(SurfacePoint point, float coverage) {
    if (!has(featureTransmission)) return coverage;
    bool obscures = has(featureRefraction) && (materials[point.material].volumeThickness > 0.0 || materials[point.material].roughness > 0.3);
    return coverage * mix(1.0, obscures ? 0.75 : 0.2, transmissionAt(point));
}

void findCut(ivec2 pixel, uint key) {
    for (uint i = 0u; i <= layers.capacity && key != 0u; ++i) key = min(key, imageAtomicMax(keys, ivec3(pixel, i), key));
}

void append(ivec2 pixel, uint key, float prominence) {
    uint slot = imageAtomicAdd(heads, pixel, 1u) & ~crowdedHead;
    if (slot >= layers.capacity) {
        crowdedInstances[varyingInstance] = 1u;
        return;
    }
    uint traits = uint(prominence * float(layerProminenceSteps) + 0.5) << layerInstanceBits | (has(featureRefraction) ? refractingLayer : 0u);
    imageStore(keys, ivec3(pixel, slot), uvec4(key));
    imageStore(values, ivec3(pixel, slot), uvec4(varyingInstance | traits, varyingFirstElement + gl_PrimitiveID, 0, 0));
}

void main() {
    SurfacePoint point = rasterisedPoint();
    float coverage = coverageOf(point.material, baseColorAt(point).a);
    float prominence = prominenceAt(point, coverage);
    if (!isLayer(point, coverage)) return;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uint key = keyOf(gl_FragCoord.z);
#ifdef CUT
    // The cut only ever comes nearer, so what lies behind it already cannot move it.
    if (isCrowded(headAt(pixel)) && makesTheCut(pixel, key)) findCut(pixel, key);
#elif defined(REFILL)
    if (isCrowded(headAt(pixel)) && makesTheCut(pixel, key)) append(pixel, key, prominence);
#else
    append(pixel, key, prominence);
#endif
}
