// The surface under a pixel, from the depth buffer alone. Stored depth is linear across a plane on screen, for either
// projection, so the side that better predicts the pixel is the one on its own surface (Wu 2020).
// It finds the facets of a mesh, not its smooth normals, and guesses on what is under three pixels wide.
#include "shaders/common/fetch.glsl"
#include "shaders/common/view.glsl"

layout(binding = depthSlot) uniform sampler2D depthTexture;

struct DepthPlane {
    float depth;  // Stored.
    vec2 slope;   // Per pixel.
};

// Off the screen, nothing is hit.
float storedDepth(ivec2 pixel) {
    ivec2 inside = clamp(pixel, ivec2(0), view.size - 1);
    return fetch(depthTexture, inside).x * float(inside == pixel);
}

// The change of stored depth that is as deep as a pixel is wide.
float pixelInStoredDepth(float stored) {
    return view.rayScale.x * (isOrthographic() ? -1.0 / view.depthTerms.y : stored + view.depthTerms.y);
}

float slopeAlong(ivec2 pixel, float depth, ivec2 axis) {
    vec2 near = vec2(storedDepth(pixel - axis), storedDepth(pixel + axis));
    vec2 far = vec2(storedDepth(pixel - 2 * axis), storedDepth(pixel + 2 * axis));
    vec2 step = near - depth;
    vec2 error = mix(abs(far - near - step) + 0.01 * abs(step), vec2(1e9), equal(near, vec2(0)));
    float slope = error.x < error.y ? -step.x : step.y;
    const float steepest = 1000.0;
    return near == vec2(0) ? 0.0 : clamp(slope, -steepest * pixelInStoredDepth(depth), steepest * pixelInStoredDepth(depth));
}

DepthPlane depthPlaneAt(ivec2 pixel) {
    float depth = storedDepth(pixel);
    return DepthPlane(depth, vec2(slopeAlong(pixel, depth, ivec2(1, 0)), slopeAlong(pixel, depth, ivec2(0, 1))));
}

// About how many pixels' widths lie between the plane and what is seen at an offset.
float pixelsOffPlane(DepthPlane plane, vec2 offset, float stored) {
    return abs(stored - plane.depth - dot(plane.slope, offset)) / length(vec3(plane.slope, pixelInStoredDepth(plane.depth)));
}

// In view space, facing the eye.
vec3 normalOf(DepthPlane plane, vec2 pixel) {
    vec2 tilt = -plane.slope / pixelInStoredDepth(plane.depth) * sign(view.rayScale);
    return normalize(vec3(tilt, isOrthographic() ? 1.0 : 1.0 + dot(tilt, viewPosition(pixel, 1.0).xy)));
}
