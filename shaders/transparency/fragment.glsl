// The fragments that count as layers. Every pass that rasterises them must choose alike.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/transparency/layers.glsl"
#include "shaders/transparency/opacity.glsl"

layout(early_fragment_tests) in;

bool isLayer(SurfacePoint point, float coverage) {
    if (isClipped(point.at.position)) return false;
#ifdef SOLID_PARTS
    if (coverage >= materials[point.material].alphaCutoff) return false;  // The opaque passes have drawn it.
#endif
    // Glass reflects even where its alpha is 0.
    return coverage > 1e-3 || (has(featureGlass) && materials[point.material].alphaMode != alphaMasks);
}
