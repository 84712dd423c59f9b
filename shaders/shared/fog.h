// Fog, in a grid of froxels: tiles of the screen, cut into shells around the camera.

const uint fogSlot = 8;           // Uniform block.
const uint fogVolumesSlot = 6;    // Storage.
const uint fogAheadSlot = 35;     // Sampler: all fog between the camera and the far side of each froxel.
const uint froxelsSlot = 0;       // Samplers.
const uint pastFroxelsSlot = 1;

// Shell s starts at the distance `spread * (2^(s * growth) - 1)`.
struct Fog {
    uvec3 cells;
    float spread;
    vec3 previousEye;
    float growth;
    float density;  // Extinction per metre, at and below `base`.
    float falloff;  // Above it, density is multiplied by exp(-falloff * height).
    float base;
    float albedo;
    float anisotropy;
    float unitDensity;  // Froxels hold extinction as a multiple of this, to stay within half floats.
    uint volumeCount;
};

struct FogBox {
    mat3x4 boxFromWorld;
    vec3 albedo;
    float density;
    vec3 padding;
    float edge;
};
