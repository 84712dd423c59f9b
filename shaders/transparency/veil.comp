// Replaces each pixel's head with its veil: see veil.glsl.
#include "shaders/transparency/tile_lists.glsl"

void main() {
    ivec2 pixel = listedPixel(0u);
    uint count = countOf(headAt(pixel));
    if (headAt(pixel) == 0u) return;
    vec3 passed = vec3(1);
    for (uint i = 0u; i < count; ++i) passed *= transmittanceOf(loadLayer(ivec3(pixel, i)));
    uint stopped = uint((1.0 - dot(passed, vec3(1.0 / 3.0))) * float(veilSteps) + 0.5);
    imageStore(heads, pixel, uvec4(imageLoad(keys, nearestKeyPlace(pixel)).x & ~veilSteps | stopped));
}
