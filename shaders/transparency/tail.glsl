// The surfaces for which a pixel has no layer left are stirred into one even medium, which needs only sums. It lets
// through exactly what they would, and has their exact colour if there is just one or all are alike.
#include "shaders/transparency/layers.glsl"

struct Medium {
    vec3 light;  // Emitted along the way, before any of it is absorbed.
    vec3 opticalDepth;
};

// The share of a medium's light that gets out of it.
vec3 escaping(vec3 opticalDepth) {
    return mix((1.0 - exp(-opticalDepth)) / max(opticalDepth, 1e-2), 1.0 - 0.5 * opticalDepth, lessThan(opticalDepth, vec3(1e-2)));
}

// Sums are halves, so light is scaled down to leave room for many bright surfaces.
const float mediumHeadroom = 64.0;

Medium mediumOf(Layer layer) {
    vec3 opticalDepth = -log(clamp(transmittanceOf(layer), 1e-3, 1.0));
    return Medium(layer.radiance / escaping(opticalDepth) / mediumHeadroom, opticalDepth);
}

Layer layerOf(Medium medium) {
    vec3 opticalDepth = min(medium.opticalDepth, largestHalf);
    return Layer(min(medium.light, largestHalf) * mediumHeadroom * escaping(opticalDepth), 1.0, exp(-opticalDepth));
}
