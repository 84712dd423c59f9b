// A shadow caster, drawn by hardware.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/shadows/holes.glsl"

layout(location = shadowMapLocation) uniform uint drawnMap;

void main() {
#ifdef HOLES
    vec2 corner = shadowMaps[drawnMap].centre - shadowMaps[drawnMap].halfSide;
    if (isHole(rasterisedPoint(), drawnMap, ivec2(gl_FragCoord.xy - corner))) discard;
#endif
}
