// Hair's fifth pass: where blended layers cover more than a quarter of a pixel, the nearest one that shows gives it its depth
// and velocity, for TAA, depth of field and motion blur. Fainter wisps move and blur with what lies behind them.
#include "shaders/geometry/rasterised_point.glsl"
#undef HAS_QUADS  // Some of a quad may have been discarded.
#include "shaders/characters/hair_alpha.glsl"

layout(binding = backHairCoverSlot) uniform sampler2D backCover;
layout(binding = frontHairCoverSlot) uniform sampler2D frontCover;
layout(binding = backHairColorSlot) uniform sampler2D backColor;
layout(binding = frontHairColorSlot) uniform sampler2D frontColor;
layout(binding = pictureWithHairSlot) uniform sampler2D picture;
layout(location = 0) out vec4 velocity;

// A lamp behind the hair keeps its pixel, or a lens would show it as a sharp dot.
bool isOutshone(ivec2 pixel) {
    const float brightlyLit = 8.0;  // Pre-exposure puts a typical surface near 4.
    vec4 hair = texelFetch(backColor, pixel, 0) + texelFetch(frontColor, pixel, 0);
    return maxOf(texelFetch(picture, pixel, 0).rgb) > brightlyLit + 2.0 * maxOf(hair.rgb) / hair.a;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    SurfacePoint point = rasterisedPoint();
    float layers = texelFetch(backCover, pixel, 0).x + texelFetch(frontCover, pixel, 0).x;
    if (layers < opticalDepth(0.25) || hairAlpha(point) < 0.05 || isOutshone(pixel)) discard;
    vec3 motion = velocityOf(varyingPosition, varyingPreviousPosition);
    velocity = vec4(motion, distance(motion.xy, velocityOf(varyingPosition, varyingPosition).xy));
}
