// Shades what lies behind a crowded pixel's last layer. Blending adds it up in the order drawn, which never varies.
#define SPARSE_QUADS  // Neighbours are discarded, so textures go by the derivatives taken before that.
#include "shaders/transparency/fragment.glsl"
#include "shaders/transparency/shade_layer.glsl"
#include "shaders/transparency/tail.glsl"

layout(location = 0) out vec4 light;
layout(location = 1) out vec4 opticalDepth;

void main() {
    SurfacePoint point = rasterisedPoint();
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    if (!isCrowded(headAt(pixel)) || makesTheCut(pixel, keyOf(gl_FragCoord.z))) discard;
    if (!isLayer(point, coverageOf(point.material, baseColorAt(point).a))) discard;
    Bend unused;
    Medium medium = mediumOf(shadeLayer(point, pixel, unused));
    light = vec4(medium.light, 0);
    opticalDepth = vec4(medium.opticalDepth, 0);
}
