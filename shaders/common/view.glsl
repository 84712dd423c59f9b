// The camera of the frame: from pixels and stored depth to the world and back.
#include "shaders/common/math.glsl"
#include "shaders/shared/frame.h"

layout(std140, binding = viewSlot) uniform ViewBlock { View view; };

bool isOrthographic() { return view.orthographic != 0u; }
bool isClipped(vec3 world) { return dot(view.clipPlane, vec4(world, 1)) < 0.0; }
bool isOnScreen(ivec2 pixel) { return all(lessThan(pixel, view.size)); }

// Stored depth is reversed: 1 at the near plane, and 0 where nothing is hit.
float viewDepth(float stored) {
    return isOrthographic() ? view.depthTerms.x + stored * view.depthTerms.y
                            : view.depthTerms.x / (stored + view.depthTerms.y);
}

float viewDepthOf(vec3 world) { return -(view.viewFromWorld * vec4(world, 1)).z; }

// In metres.
float pixelSizeAt(float depth) { return abs(view.rayScale.y) * (isOrthographic() ? 1.0 : depth); }

// Radiance as the frame's colour buffers hold it.
vec3 storedColor(vec3 radiance) { return isFinite(vec4(radiance, 0)) ? clamp(radiance * view.preExposure, 0.0, largestHalf) : vec3(0); }

vec3 viewPosition(vec2 pixel, float depth) {
    vec2 across = pixel * view.rayScale + view.rayOffset;
    return vec3(isOrthographic() ? across : across * depth, -depth);
}

struct Ray {
    vec3 origin;
    vec3 direction;  // One unit of view depth long.
};

Ray worldRay(vec2 pixel) {
    vec3 origin = viewPosition(pixel, 0.0);
    vec3 direction = viewPosition(pixel, 1.0) - origin;
    return Ray((view.worldFromView * vec4(origin, 1)).xyz, mat3(view.worldFromView) * direction);
}

// Whether this frame shades the pixel's opaque surface. A square's side is 1 or 2.
bool isShaded(ivec2 pixel) {
    uvec2 cell = uvec2(pixel) >> (view.checkerSide >> 1);
    return view.checkerSide == 0u || ((cell.x + cell.y) & 1u) == view.checkerParity;
}

// How a point (w = 1) or a direction (w = 0) moved on screen since the last frame, in pixels and without jitter.
vec2 screenMotion(vec4 now, vec4 before) {
    vec4 clip = view.steadyClipFromWorld * now;
    vec4 previous = view.previousClipFromWorld * before;
    const float offScreen = 30000.0;
    if (previous.w <= 0.0) return vec2(offScreen);
    vec2 motion = (clip.xy / clip.w - previous.xy / previous.w) * vec2(0.5, -0.5) * vec2(view.size);
    return clamp(motion, -offScreen, offScreen);
}

// The velocity buffer: motion on screen, and by how many stops the view depth was greater in the last frame.
vec3 velocityOf(vec3 now, vec3 before) {
    float depthRatio = dot(view.previousDepthFromWorld, vec4(before, 1)) / max(viewDepthOf(now), 1e-30);
    return vec3(screenMotion(vec4(now, 1), vec4(before, 1)), log2(clamp(depthRatio, 1e-3, 1e3)));
}
