// Where TAA gives up part of its history although the velocity is right (Marchalot 2018): on skin while it grows or
// shrinks on screen, since resampling would wipe out its pores, and on water that rain keeps stirring.
#include "shaders/geometry/visibility.glsl"
#include "shaders/shading/ripples.glsl"

float magnificationOf(mat4 clipFromWorld) { return length(transpose(clipFromWorld)[1].xyz); }

// `approach` is by how many stops the surface's depth was greater in the last frame.
float easingOfSkin(float approach) {
    float zoom = log2(magnificationOf(view.steadyClipFromWorld) / magnificationOf(view.previousClipFromWorld));
    return 0.3 * smoothstep(0.001, 0.01, abs(zoom + (isOrthographic() ? 0.0 : approach)));
}

float easingOfRipples(ivec2 pixel, float ripples) {
    Edges edges = edgesOf(elementAt(pixel));
    float pixelSize = pixelSizeAt(viewDepth(texelFetch(depthTexture, pixel, 0).x));
    return 0.4 * rippleStrength(ripples, abs(safeNormalize(cross(edges.a, edges.b)).y), pixelSize);
}
