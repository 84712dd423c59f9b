// Where a particle is, in closed form. Each takes its turn to be born, and draws new random numbers for every life.
// Nothing collides, and all of an emitter's particles move with its node.
#include "shaders/particles/particle.glsl"

// PCG3D (Jarzynski and Olano 2020), from 0 to 1.
vec3 hashed(uvec3 v) {
    v = v * 1664525u + 1013904223u;
    for (int turn = 0; turn < 2; ++turn) {
        v.x += v.y * v.z;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        if (turn == 0) v ^= v >> 16u;
    }
    return vec3(v >> 8u) * exp2(-24.0);
}

vec3 pointInBall(vec3 random) {
    float z = 2.0 * random.x - 1.0, angle = 2.0 * pi * random.y;
    return vec3(sqrt(1.0 - z * z) * vec2(cos(angle), sin(angle)), z) * pow(random.z + 1e-9, 1.0 / 3.0);
}

// Nothing pops in or out.
float fadeOf(uint kind, float age) {
    vec2 ends = kind == smokeParticle ? vec2(0.04, 0.8) : kind == sparkParticle ? vec2(0.02, 0.4) : vec2(0.03);
    return smoothstep(0.0, ends.x, age) * smoothstep(0.0, ends.y, 1.0 - age);
}

// Flakes swing from side to side as they fall.
vec3 flutter(vec3 random, float seconds, float speed) {
    vec2 rate = 1.5 + 2.0 * random.xy;
    vec2 swing = speed / rate * sin(rate * seconds + 2.0 * pi * random.zx);
    return vec3(swing.x, 0, swing.y);
}

// How long the eye, or a film camera, takes to see a thing.
const float streakSeconds = 1.0 / 48.0;

// Unlit.
Particle particleOf(Emitter emitter, uint number) {
    float lives = emitter.phase + (float(number) + 0.5) / float(emitter.count);
    uvec3 key = uvec3(number, emitter.cycle + uint(lives), 3u * emitter.seed);
    vec3 traits = hashed(key + uvec3(0, 0, 2));

    Particle particle;
    particle.age = fract(lives);
    float seconds = particle.age * emitter.lifetime;
    vec3 velocity = emitter.velocity + emitter.spread * pointInBall(hashed(key + uvec3(0, 0, 1)));
    particle.position = vec4(2.0 * hashed(key) - 1.0, 1) * emitter.worldFromBox + (velocity + 0.5 * emitter.acceleration * seconds) * seconds;
    if (emitter.kind == snowParticle) particle.position += flutter(traits, seconds, emitter.spread);
    bool streaks = emitter.kind == rainParticle || emitter.kind == sparkParticle;
    particle.trail = streaks ? -(velocity + emitter.acceleration * seconds) * min(streakSeconds, seconds) : vec3(0);
    particle.radius = mix(emitter.radius.x, emitter.radius.y, particle.age) * mix(0.7, 1.3, traits.y);
    particle.opacity = emitter.color.a * fadeOf(emitter.kind, particle.age);
    particle.radiance = particle.towardsRight = particle.towardsTop = vec3(0);
    particle.seed = traits.x;
    return particle;
}
