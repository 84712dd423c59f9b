// The post effects.

// Samplers.
const uint colorSlot = 0;
const uint velocitySlot = 1;
const uint responsiveSlot = 2;
const uint previousColorSlot = 3;
const uint previousMotionSlot = 4;
const uint previousTrustSlot = 5;
const uint previousSumSlot = 6;
const uint previousWeightSlot = 7;
const uint exposureSlot = 8;
const uint previousTexelsSlot = 9;  // The previous colour again, for fetch().

// Images, after the result.
const uint motionImageSlot = 1;
const uint trustImageSlot = 2;
const uint sumImageSlot = 1;
const uint weightImageSlot = 2;

const uint rejectByNeighbourhood = 1;
const uint rejectByDepth = 2;
const uint rejectByVelocity = 4;
const uint keepThinFeatures = 8;

struct TaaParameters {
    uint switches;
    uint hasHistory;
    float mostHistory;   // In frames.
    float leastHistory;  // What a still view has gathered since the last moving frame.
};

struct AccumulateParameters {
    uint hasSum;
    float priorShare;  // How much of its trust the picture from before the average still has.
};

struct MeterParameters {
    float darkestEv;  // With ambient light, the metered EV stays between these.
    float brightestEv;
    float compensation;
    float adaptation;  // The share of the way from the last frame's EV to the metered one.
    uint hasAmbient;
    uint hasBackground;
};

const uint toneNeutral = 0;
const uint toneAces = 1;
const uint toneAgx = 2;

struct ToneMapParameters {
    float dither;  // Steps of 8-bit colour.
    uint isMetered;
    float fixedEv;
};
