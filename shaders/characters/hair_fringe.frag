// Hair's third and fourth passes: the back faces, and then the front faces, that lie in front of the core. They are
// summed rather than blended, so the order of triangles does not matter (after McGuire and Bavoil 2013). Their cover is
// exact, but the layers of one pass share it by their alphas alone, whichever is in front.
#include "shaders/geometry/rasterised_point.glsl"
#undef HAS_QUADS  // Some of a quad may have been discarded.
#include "shaders/characters/hair_alpha.glsl"
#include "shaders/shading/shade.glsl"

layout(early_fragment_tests) in;
layout(location = hairColorTargetSlot) out vec4 colorSum;
layout(location = hairCoverTargetSlot) out vec2 coverSum;

void main() {
    SurfacePoint point = rasterisedPoint();
    float alpha = hairAlpha(point);
    if (alpha < 1.0 / 512.0) discard;
    vec3 color = fogged(shade(point, ivec2(gl_FragCoord.xy)).color.rgb, point.at.position);
    colorSum = vec4(color, 1) * alpha;
    coverSum = vec2(opticalDepth(alpha), alpha * gl_FragCoord.z);
}
