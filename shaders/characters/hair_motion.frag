// Hair's fifth pass: where blended layers cover more than a quarter of a pixel, the nearest one that shows gives it its depth
// and velocity, for TAA, depth of field and motion blur. Fainter wisps move and blur with what lies behind them.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/characters/hair_alpha.glsl"

layout(binding = backHairCoverSlot) uniform sampler2D backCover;
layout(binding = frontHairCoverSlot) uniform sampler2D frontCover;
layout(location = 0) out vec4 velocity;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float alpha = hairAlpha(rasterisedPoint());
    float layers = texelFetch(backCover, pixel, 0).x + texelFetch(frontCover, pixel, 0).x;
    if (alpha < 0.05 || layers < opticalDepth(0.25)) discard;
    vec3 motion = velocityOf(varyingPosition, varyingPreviousPosition);
    velocity = vec4(motion, distance(motion.xy, velocityOf(varyingPosition, varyingPosition).xy));
}
