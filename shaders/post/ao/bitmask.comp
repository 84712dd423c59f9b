// Ambient occlusion by visibility bitmasks (Therrien et al. 2023), weighted as in GTAO (Jimenez et al. 2016).
//
// A slice is a plane through the eye's ray. Its half circle above the surface is cut into 32 sectors, even in the sine of
// the angle from the normal, which is the cosine weighting. Each sample sets the bits between its front and its back.
// Two rules make up for having few samples: the gap between two on one surface is hidden too, and level ground goes on
// past the last one.
//
// It cannot know what is off the screen or hidden, and has to guess how thick things are.
#include "shaders/post/ao/search.glsl"

#ifndef SLICES
#define SLICES 2
#define STEPS 4
#endif

struct Slice {
    mat2x3 axes;  // They measure a way along the surface, and over it.
    vec2 eye;     // The direction to the eye, on those axes.
    float normalLength;
};

Slice sliceAlong(Receiver r, vec3 across) {
    vec2 normal = vec2(dot(r.normal, across), max(dot(r.normal, r.toEye), 1e-4));
    float normalLength = length(normal);
    normal /= normalLength;
    // Samples snap to texels beside the slice. Heights by the true normal keep those of a plane at zero all the same.
    return Slice(mat2x3(across * normal.y - r.toEye * normal.x, r.normal / normalLength), vec2(-normal.x, normal.y), normalLength);
}

// The sectors before a point of the slice, which lies on the given side of the eye's ray.
uint sectorsBefore(vec2 point, float side, float dither) {
    const float leastElevation = 0.03;  // On a steep plane, a point of the plane itself can snap to the wrong side.
    vec2 direction = point * inversesqrt(dot(point, point) + 1e-8);
    float sine = direction.y > leastElevation ? direction.x : side;
    uint count = uint(16.0 * sine + 16.0 + dither);
    return count >= 32u ? ~0u : (1u << count) - 1u;
}

// Whether a stride from sample to sample is more likely along one surface than a leap from one to another.
bool isAlongSurface(vec3 stride, vec3 toEye) { return square(dot(stride, toEye)) < 0.85 * dot(stride, stride); }

// Whether a stride, which ends this way from the receiver, is over level ground below it.
bool isOverGround(vec3 stride, vec3 way) {
    vec3 up = view.viewFromWorld[1].xyz;
    return dot(way, up) < 0.0 && square(dot(stride, up)) < 0.01 * dot(stride, stride);
}

uint hiddenSectors(Receiver r, Slice slice, vec2 direction, float side, float jitter, float dither) {
    uint hidden = 0u, lastEdge = side > 0.0 ? ~0u : 0u;
    vec3 last = vec3(0), stride = vec3(0);
    for (int step = 0; step < STEPS; ++step) {
        float share = square((float(step) + jitter) / float(STEPS));
        vec3 way;
        if (!findNeighbour(r, direction * side, mix(1.0, r.radiusInPixels, share), way)) continue;
        vec2 front = way * slice.axes;
        uint edge = sectorsBefore(front, side, dither);
        // What is met further out tends to be larger.
        vec2 back = front - slice.eye * parameters.thickness * mix(0.25, 1.0, share);
        hidden |= edge ^ sectorsBefore(back, side, dither);
        stride = way - last;
        if (isAlongSurface(stride, r.toEye)) hidden |= edge ^ lastEdge;
        last = way;
        lastEdge = edge;
    }
    const float farAway = 100.0;
    if (isOverGround(stride, last)) hidden |= lastEdge ^ sectorsBefore((last + farAway * stride) * slice.axes, side, dither);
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
