// Ambient occlusion.

const uint depthLevelCount = 5;  // They take the first image slots.
const uint depthLevelsSlot = 0;  // Sampler.

struct AoParameters {
    float radius;     // Metres.
    float thickness;  // Radii.
    float mostPixels;  // That the radius may cover.
};
