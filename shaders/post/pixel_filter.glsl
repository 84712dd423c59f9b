// The reconstruction filter. Every frame gives a pixel the nine jittered samples around it.
#include "shaders/post/neighbours.glsl"
#include "shaders/shared/post.h"

KNOWN_TEXELS(colorSlot, rgba16f, colorTexture);

struct Neighbourhood {
    vec4 samples[9];
    bool present[9];  // On screen, shaded in this frame, and a number.
    vec4 weightedSum;
    float weight;
};

Neighbourhood neighbourhoodOf(ivec2 pixel) {
    vec3 across = filterWeights(view.jitter.x);
    vec3 down = filterWeights(view.jitter.y);
    Neighbourhood around;
    around.weightedSum = vec4(0);
    around.weight = 0.0;
    for (int tap = 0; tap < 9; ++tap) {
        ivec2 place = pixel + offsetOf(tap);
        ivec2 onScreen = clamp(place, ivec2(0), view.size - 1);
        vec4 color = fetchKnown(colorTexture, onScreen);
        around.present[tap] = place == onScreen && isShaded(place) && isFinite(color);
        around.samples[tap] = around.present[tap] ? color : vec4(0);
        // The floor lets a checkerboard's first frame fill its gaps.
        float weight = around.present[tap] ? max(across[tap % 3] * down[tap / 3], 1e-4) : 0.0;
        around.weightedSum += around.samples[tap] * weight;
        around.weight += weight;
    }
    return around;
}
