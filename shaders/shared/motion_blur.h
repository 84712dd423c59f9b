// Motion blur. A streak is the way that a point goes while the shutter closes, in pixels: half of all its blur.

// Samplers, after those of post.h.
const uint streaksSlot = 10;
const uint streakTilesSlot = 11;

const uint streakTilesImageSlot = 1;

const int streakTileSide = 16;

struct MotionBlurParameters {
    float halfShutter;  // Frames.
    float longestStreak;
    int mostSamples;
};
