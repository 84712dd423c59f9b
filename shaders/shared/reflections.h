// Probes, screen-space reflections and mirrors, and the pass that applies them.

// Samplers.
const uint probeCubesSlot = 34;
const uint lobeSlot = 0;
const uint glossWeightSlot = 1;
const uint ambientWeightSlot = 2;
const uint litSlot = 3;
const uint tracedSlot = 4;
const uint mirroredSlot = 5;
const uint pyramidSlot = 6;
const uint surfaceVelocitySlot = 7;
const uint rayColorSlot = 8;
const uint rayPathSlot = 9;
const uint rayMotionSlot = 10;
const uint colorPyramidSlot = 11;

// Images, after the result.
const uint rayPathImageSlot = 1;
const uint rayMotionImageSlot = 2;
const uint mirrorVelocityImageSlot = 1;
const uint reflectionResponsiveImageSlot = 1;

// Targets or images of opaque shading, after the colour.
const uint lobeTargetSlot = 1;
const uint glossWeightTargetSlot = 2;
const uint ambientWeightTargetSlot = 3;

const int pyramidLevels = 6;

struct SsrParameters {
    float maxRoughness;
    float thickness;
    int steps;
};

struct MirrorParameters {
    vec4 plane;
    ivec2 corner;  // Of its picture, on the screen.
    float slack;   // What rounding does to positions, in metres.
};

struct ProbeParameters {
    float scale;  // Radiance over what the cubes hold.
};
