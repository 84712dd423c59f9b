// A particle as it is drawn.
#include "shaders/common/view.glsl"
#include "shaders/shared/particles.h"

struct Particle {
    vec3 position;
    float radius;
    vec3 trail;  // From it to the end of its streak.
    float opacity;
    // Pre-exposed, at its middle, and how that changes towards its right and top edges.
    vec3 radiance;
    vec3 towardsRight;
    vec3 towardsTop;
    float seed;  // From 0 to 1.
    float age;   // Likewise.
};

layout(binding = particlesSlot) uniform samplerBuffer particleRecords;

Particle loadParticle(uint index) {
    vec4 t[particleTexels];
    for (uint i = 0u; i < particleTexels; ++i) t[i] = texelFetch(particleRecords, int(index * particleTexels + i));
    return Particle(t[0].xyz, t[0].w, t[1].xyz, t[1].w, t[2].rgb, t[3].rgb, t[4].rgb, t[2].w, t[3].w);
}

// For quads of six vertices, from -1 to 1.
vec2 quadCorner(int vertex) { return vec2((ivec2(0x32, 0x2c) >> (vertex % 6)) & 1) * 2.0 - 1.0; }
