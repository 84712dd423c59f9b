// Probes, screen-space reflections and mirrors, and the pass that applies them.

// Samplers.
const uint probeCubesSlot = 34;
const uint lobeSlot = 0;
const uint glossWeightSlot = 1;
const uint ambientWeightSlot = 2;
const uint litSlot = 3;
const uint tracedSlot = 4;
const uint mirroredSlot = 5;

// Targets or images of opaque shading, after the colour.
const uint lobeTargetSlot = 1;
const uint glossWeightTargetSlot = 2;
const uint ambientWeightTargetSlot = 3;

struct ProbeParameters {
    float scale;  // Radiance over what the cubes hold.
};
