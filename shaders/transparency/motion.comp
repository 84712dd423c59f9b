// A pixel has one velocity and one depth. With LAYER_MOTION it takes those of the nearest layer that shows more than
// what is behind it. Whatever moves otherwise would smear, so TAA is told to trust history less by that share.
#include "shaders/geometry/visibility.glsl"
#include "shaders/shared/material.h"
#include "shaders/transparency/tile_lists.glsl"

layout(std430, binding = materialsSlot) readonly buffer MaterialBlock { Material materials[]; };
layout(binding = sampledHeadsSlot) uniform usampler2D sampledHeads;
layout(binding = sampledValuesSlot) uniform usampler2DArray sampledValues;
layout(binding = shownDepthImageSlot) writeonly uniform image2D shownDepth;
layout(rgba16f, binding = layerVelocityImageSlot) uniform image2D velocityImage;
layout(r8, binding = layerResponsiveImageSlot) uniform image2D responsiveImage;

void main() {
    ivec2 pixel = listedPixel(0u);
    int layer = isOnScreen(pixel) ? int(countOf(texelFetch(sampledHeads, pixel, 0).x)) - 1 : -1;
    if (layer < 0) return;
    Ray ray = worldRay(vec2(pixel) + 0.5);
    vec4 velocity = imageLoad(velocityImage, pixel);
    float responsive = imageLoad(responsiveImage, pixel).x;
    do {
        uvec2 value = texelFetch(sampledValues, ivec3(pixel, layer), 0).xy;
        Element element = elementOf(uvec2(instanceOf(value), value.y));
        vec3 position = element.corners * keptInside(barycentrics(element, ray));
        vec4 own = velocityOn(element, ray, position);
        float share = prominenceOf(value);
        float slip = saturate(distance(own.xy, velocity.xy));
        responsive = max(responsive * (1.0 - share), share * materials[element.primitive.material].responsive);
#ifdef LAYER_MOTION
        if (share > 0.5) {
            vec4 clip = view.clipFromWorld * vec4(position, 1);
            imageStore(shownDepth, pixel, vec4(saturate(clip.z / clip.w)));
            velocity = own;
            share = 1.0 - share;
        }
#endif
        responsive = max(responsive, share * slip);
    } while (--layer >= 0);
    imageStore(velocityImage, pixel, velocity);
    imageStore(responsiveImage, pixel, vec4(responsive));
}
