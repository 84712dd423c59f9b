// Blended surfaces, drawn from back to front. Order is by object, so surfaces that pass through each other blend wrongly.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/shading/shade.glsl"
#include "shaders/shared/shading.h"

layout(location = colorTargetSlot) out vec4 color;
layout(location = velocityTargetSlot) out vec4 velocity;
layout(location = responsiveTargetSlot) out vec4 responsive;

void main() {
    vec4 shaded = shade(rasterisedPoint(), ivec2(gl_FragCoord.xy)).color;
    // A double-sided object is drawn twice: its back faces, and then its front faces.
    if (has(featureDoubleSided) && gl_FrontFacing != ((varyingRepeat & 1) == 1)) discard;
    if (isClipped(varyingPosition)) discard;
    float alpha = saturate(shaded.a);
    color = vec4(fogged(shaded.rgb, varyingPosition), 1) * alpha;

    // A pixel has one velocity, so it takes that of the layer that shows more. The other would smear, unless TAA
    // is told to trust history less.
    vec3 motion = velocityOf(varyingPosition, varyingPreviousPosition);
    velocity = alpha > 0.5 ? vec4(motion, 1) : vec4(0);
    responsive = vec4(max(min(alpha, 1.0 - alpha) * saturate(length(motion.xy)), alpha * materials[varyingMaterial].responsive));
}
