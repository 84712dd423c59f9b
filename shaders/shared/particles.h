// Particles. Nothing of them outlives a frame: their state follows from the emitter, their number and the time.

const uint emittersSlot = 15;       // Storage.
const uint particleOrderSlot = 16;  // Storage: view depth as bits, and the particle.
const uint particleImageSlot = 0;
const uint particlesSlot = 40;  // Buffer texture.
const uint depthRangeSlot = 41;
const uint nearSmokeSlot = 42;
const uint farSmokeSlot = 43;
const uint resolvedSlot = 44;
const uint sortStepsLocation = 0;  // Uniform.

const uint particleTexels = 5;
const uint sortGroupSize = 128;  // Each thread orders two particles.

// As ParticleKind numbers them.
const uint smokeParticle = 0;
const uint sparkParticle = 1;
const uint rainParticle = 2;
const uint snowParticle = 3;

struct Emitter {
    mat3x4 worldFromBox;  // The box runs from -1 to 1.
    vec4 color;
    vec3 velocity;
    float spread;
    vec3 acceleration;
    float lifetime;
    vec3 emission;
    uint kind;
    vec2 radius;
    uint first;  // Among the particles of this pass.
    uint count;
    uint seed;
    uint cycle;   // The time in lifetimes, split so that it stays exact.
    float phase;  // From 0 to 1.
    uint padding;
};

struct ParticleCounts {
    uint emitters;
    uint particles;
};

struct SmokeParameters {
    int scale;  // Pixels along the side of a texel.
};
