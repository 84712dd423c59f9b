// Motion vectors: where the point under each pixel was in the last frame. The point is found again on its triangle as
// that stood then, which covers the camera, nodes, skins and morph targets alike. The sky only turns.
// The fourth channel is the speed on screen that the surface has of its own, apart from the camera's doing.
// Without MOVERS and EASING depth tells all, and the pre-pass need not record triangles for it.
#include "shaders/characters/easing.glsl"
#include "shaders/geometry/visibility.glsl"
#include "shaders/shared/material.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std430, binding = materialsSlot) readonly buffer MaterialBlock { Material materials[]; };
layout(binding = velocityImageSlot) writeonly uniform image2D velocityImage;
layout(binding = responsiveImageSlot) writeonly uniform image2D responsiveImage;

vec4 velocityAt(ivec2 pixel) {
    Ray ray = worldRay(vec2(pixel) + 0.5);
    if (!isCovered(pixel)) {
        vec4 direction = vec4(ray.direction, 0);
        return isOrthographic() ? vec4(0) : vec4(screenMotion(direction, direction), 0, 0);
    }
    vec3 position = ray.origin + ray.direction * viewDepth(texelFetch(depthTexture, pixel, 0).x);
#ifdef MOVERS
    if ((instances[instanceAt(pixel)].nodeAndFlags & instanceMoves) != 0u) return velocityOn(elementAt(pixel), ray, position);
#endif
    return vec4(velocityOf(position, position), 0);
}

float responsiveAt(ivec2 pixel, float approach) {
    if (!isCovered(pixel)) return 0.0;
    uint material = primitives[instances[instanceAt(pixel)].primitive].material;
    float responsive = materials[material].responsive;
    if (maxOf(materials[material].scatterDistance) > 0.0) responsive = max(responsive, easingOfSkin(approach));
    if (materials[material].ripples > 0.0) responsive = max(responsive, easingOfRipples(pixel, materials[material].ripples));
    return responsive;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    vec4 velocity = velocityAt(pixel);
    imageStore(velocityImage, pixel, velocity);
#ifdef EASING
    imageStore(responsiveImage, pixel, vec4(responsiveAt(pixel, velocity.z)));
#else
    imageStore(responsiveImage, pixel, vec4(0));
#endif
}
