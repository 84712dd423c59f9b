// The nine samples around a pixel: their weights in the reconstruction filter, and their depths.
#include "shaders/common/fetch.glsl"
#include "shaders/common/math.glsl"
#include "shaders/common/view.glsl"

// The weights of the three samples along one axis: Blackman-Harris, three pixels wide, as path tracers use.
vec3 filterWeights(float jitter) {
    // 0.35875 + 0.48829 cos(a) + 0.14128 cos(2a) + 0.01168 cos(3a), as a polynomial in the first cosine.
    vec3 c = cos((vec3(-1, 0, 1) + jitter) * (pi / 1.5));
    return 0.21747 + c * (0.45325 + c * (0.28256 + c * 0.04672));
}

ivec2 offsetOf(int tap) { return ivec2(tap % 3, tap / 3) - 1; }

// All in stored depth, which is greater for what is nearer.
struct Depths {
    ivec2 nearestPixel;
    ivec2 farthestPixel;
    float nearest;
    float farthest;
    float filtered;
};

// An anti-aliased edge holds colour from beside it, so a pixel moves and blurs with the nearest surface around it.
Depths depthsAround(sampler2D depthTexture, ivec2 pixel) {
    vec3 across = filterWeights(view.jitter.x), down = filterWeights(view.jitter.y);
    float centre = fetch(depthTexture, pixel).x;
    Depths depths = Depths(pixel, pixel, centre, centre, 0.0);
    for (int tap = 0; tap < 9; ++tap) {
        if (tap == 4) continue;
        ivec2 place = clamp(pixel + offsetOf(tap), ivec2(0), view.size - 1);
        float stored = fetch(depthTexture, place).x;
        if (stored > depths.nearest) depths.nearestPixel = place;
        if (stored < depths.farthest) depths.farthestPixel = place;
        depths.nearest = max(depths.nearest, stored);
        depths.farthest = min(depths.farthest, stored);
        depths.filtered += (stored - centre) * across[tap % 3] * down[tap / 3];
    }
    depths.filtered = centre + depths.filtered / (dot(across, vec3(1)) * dot(down, vec3(1)));
    return depths;
}

// How much of the pixel the nearest surface covers, as far as this frame's samples tell.
float nearestShare(Depths depths) { return saturate((depths.filtered - depths.farthest) / max(depths.nearest - depths.farthest, 1e-30)); }
