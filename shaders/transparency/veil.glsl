// For what is drawn after the layers but may lie behind them: all of a pixel's layers, as one grey sheet at the nearest.
#include "shaders/shared/transparency.h"

layout(binding = veilSlot) uniform usampler2D veils;

// The share that shows of something at a stored depth.
float unveiledShare(ivec2 pixel, float storedDepth) {
#ifdef VEILED
    uint veil = texelFetch(veils, pixel, 0).x;
    if (floatBitsToUint(storedDepth) < veil) return 1.0 - float(veil & veilSteps) / float(veilSteps);
#endif
    return 1.0;
}
