// Ambient occlusion by visibility bitmasks (Therrien et al. 2023), weighted as in GTAO (Jimenez et al. 2016).
//
// A slice is a plane through the eye's ray. Its half circle above the surface is cut into 32 sectors, even in the sine of
// the angle from the normal, which is the cosine weighting. Each sample sets the bits between its front and its back.
// It cannot know what is off the screen or hidden, and has to guess how thick things are.
#include "shaders/post/ao/search.glsl"

#ifndef SLICES
#define SLICES 2
#define STEPS 5
#endif

struct Slice {
    vec3 tangent;
    vec3 up;   // Its dot product with a way is the height over the surface, measured within the slice.
    vec2 eye;  // The direction to the eye, along the tangent and up.
    float normalLength;
};

Slice sliceAlong(Receiver r, vec3 across) {
    vec2 normal = vec2(dot(r.normal, across), max(dot(r.normal, r.toEye), 1e-4));
    float normalLength = length(normal);
    normal /= normalLength;
    // Samples snap to texels beside the slice. Heights by the true normal keep those of a plane at zero all the same.
    return Slice(across * normal.y - r.toEye * normal.x, r.normal / normalLength, vec2(-normal.x, normal.y), normalLength);
}

// The sectors before a point of the slice, which lies on the given side of the eye's ray.
uint sectorsBefore(vec2 point, float side, float dither) {
    float sine = point.y > 0.0 ? point.x * inversesqrt(dot(point, point) + 1e-20) : side;
    uint count = uint(16.0 * sine + 16.0 + dither);
    return count >= 32u ? ~0u : (1u << count) - 1u;
}

uint hiddenSectors(Receiver r, Slice slice, vec2 direction, float side, float jitter, float dither) {
    uint hidden = 0u;
    for (int step = 0; step < STEPS; ++step) {
        float share = square((float(step) + jitter) / float(STEPS));
        vec3 way;
        bool found = findNeighbour(r, direction * side, mix(1.0, r.radiusInPixels, share), way);
        vec2 front = vec2(dot(way, slice.tangent), dot(way, slice.up));
        vec2 back = front - slice.eye * parameters.thickness;
        if (found) hidden |= sectorsBefore(front, side, dither) ^ sectorsBefore(back, side, dither);
    }
    return hidden;
}

// How much of the slice is hidden, and how much there is. Slices crowd together around the eye's ray, so a sector
// counts by the sine of its angle from that.
vec2 weigh(Slice slice, uint hidden) {
    vec2 sums = vec2(0);
    for (int group = 0; group < 8; ++group) {
        float sine = (float(group) - 3.5) / 4.0;
        float weight = abs(sine * slice.eye.y - sqrt(1.0 - sine * sine) * slice.eye.x);
        sums += weight * vec2(bitCount(hidden & (15u << 4 * group)), 4);
    }
    return sums * slice.normalLength;
}

float openness(Receiver r, vec2 noise) {
    float dither = 0.01 + 0.98 * fract(7.0 * noise.x + 11.0 * noise.y);
    vec2 sums = vec2(0);
    for (int i = 0; i < SLICES; ++i) {
        Heading heading = headingAt(r, pi * (float(i) + noise.x) / float(SLICES));
        Slice slice = sliceAlong(r, heading.across);
        float jitter = fract(noise.y + float(i) * 0.618034);
        sums += weigh(slice, hiddenSectors(r, slice, heading.onScreen, 1.0, jitter, dither) |
                                 hiddenSectors(r, slice, heading.onScreen, -1.0, 1.0 - jitter, dither));
    }
    return 1.0 - sums.x / sums.y;
}
