// Horizon-based ambient occlusion (Bavoil et al. 2008) as Detroit runs it: two directions of two steps, turned in every
// pixel and frame. Each rise of the horizon over the tangent plane occludes, less with distance.
// It takes no account of the cosine of incidence, and everything below a horizon is solid.
#include "shaders/post/ao/search.glsl"

#ifndef DIRECTIONS
#define DIRECTIONS 2
#endif

float openness(Receiver r, vec2 noise) {
    const int steps = 2;
    const float leastSine = 0.1;  // Hides the creases between a smooth mesh's facets.
    float occlusion = 0.0;
    for (int i = 0; i < DIRECTIONS; ++i) {
        vec2 direction = headingAt(r, 2.0 * pi * (float(i) + noise.x) / float(DIRECTIONS)).onScreen;
        float horizon = leastSine;
        for (int step = 0; step < steps; ++step) {
            float share = (float(step) + fract(noise.y + float(i) * 0.618034)) / float(steps);
            vec3 way;
            bool found = findNeighbour(r, direction, mix(1.0, r.radiusInPixels, share * share), way);
            float distanceSquared = dot(way, way);
            float sine = dot(way, r.normal) * inversesqrt(distanceSquared + 1e-12);
            if (!found || distanceSquared > 1.0 || sine < horizon) continue;
            occlusion += (sine - horizon) * (1.0 - distanceSquared);
            horizon = sine;
        }
    }
    const float gain = 2.0;  // Two steps rarely find the highest horizon.
    return 1.0 - gain * occlusion / (float(DIRECTIONS) * (1.0 - leastSine));
}
