// How much of a pixel a hair card covers. A mask counts as coverage too, since a cutoff would eat its strands as they
// blur in the mipmaps.
#include "shaders/shading/material.glsl"
#include "shaders/shared/characters.h"

float hairAlpha(SurfacePoint point) {
    return saturate(baseColorAt(point).a * materials[point.material].hairAlphaGain) * float(!isClipped(point.at.position));
}

// Layers in any order hide what lies behind them by the sum of this.
float opticalDepth(float alpha) { return -log(max(1.0 - alpha, 1e-3)); }
