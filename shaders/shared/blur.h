// The blur family, and bloom.

// Samplers.
const uint blurSourceSlot = 0;
const uint blurBaseSlot = 1;

const uint mostBlurTaps = 25;

struct BlurTaps {
    vec4 taps[mostBlurTaps];  // Offset in source texels, weight, and nothing.
    vec2 border;              // Where the picture ends, in source texels.
    float sourcePerResult;    // Source texels along one of the result.
    float baseWeight;
    vec4 gain;
};

struct RadialBlurParameters {
    vec2 centre;  // Pixels.
    float step;   // From tap to tap, as a share of the distance to the centre.
};

struct GrainyBlurParameters {
    float radius;  // Pixels.
    int frame;
};

struct BloomParameters {
    float strength;
};
