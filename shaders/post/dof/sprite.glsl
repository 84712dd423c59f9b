// A sprite is the bokeh of the highlights in one cell of the screen. Its first texel holds the centre, the radius and the
// width of the rim, all in pixels, and its second the light.
#include "shaders/post/dof/level.glsl"

const float smallestSpriteRadius = 4.0;
const int largestSpriteRadius = 256;
const int widestSpriteRim = 16;

// Outside this range a highlight stays in its layer.
float spriteShare(float radius) {
    return saturate(radius - smallestSpriteRadius) * saturate((float(largestSpriteRadius) - radius) / 32.0);
}

// A ramp of this width blurs as much as a light of that variance does, once it is enlarged from half resolution. It is
// never under a texel.
float rimWidth(float variance) { return sqrt(clamp(12.0 * variance - 9.0, 5.0, square(float(widestSpriteRim)))); }

// The rim and the enlarging blur more than a tiny light does, so the sprite is made smaller by as much.
float spriteRadius(float radius, float variance, float rim) {
    return sqrt(max(radius * radius - max(3.0 + 0.42 * rim * rim - 4.0 * variance, 0.0), 0.0));
}
