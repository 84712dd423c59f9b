// Ambient occlusion.

const uint depthLevelCount = 5;  // They take the first image slots.
const uint depthLevelsSlot = 0;  // Samplers.
const uint halfDepthSlot = 1;
const uint halfOcclusionSlot = 2;

struct HalfAoParameters {
    ivec2 phase;  // The pixel of each 2x2 square that this frame searches from.
};

struct AoParameters {
    float radius;     // Metres.
    float thickness;  // Radii.
    float mostPixels;  // That the radius may cover.
};
