// What a pixel gives to the sharp layer, packed into one texel of a buffer that has a row for each of the screen's.
#include "shaders/post/dof/level.glsl"

const int widestApron = 4;  // Pixels that its circles reach.

struct Tap {
    vec4 light;
    vec2 coverage;  // Of the sharp layer, and of the far field.
    float kernel;   // With the radius's sign.
};

uvec4 packTap(Tap tap) {
    return uvec4(packHalf2x16(tap.light.rg), packHalf2x16(tap.light.ba), packHalf2x16(tap.coverage), floatBitsToUint(tap.kernel));
}

Tap unpackTap(uvec4 bits) { return Tap(vec4(unpackHalf2x16(bits.x), unpackHalf2x16(bits.y)), unpackHalf2x16(bits.z), uintBitsToFloat(bits.w)); }

int placeOfTap(ivec2 pixel) { return pixel.y * view.size.x + pixel.x; }

// The radius at which a disc with a rim of one pixel has, on the pixel grid, the variance of the true circle.
float sharpKernelRadius(float radius) {
    radius *= parameters.spread;
    float kernel = radius < 1.0 ? 0.5 + 0.26 * max(radius * radius * radius - 0.02, 0.0) : sqrt(radius * radius - 0.43);
    return min(kernel, float(widestApron) + 0.5);
}
