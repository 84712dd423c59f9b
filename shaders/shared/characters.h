// The passes of skin and hair.

// Samplers.
const uint skinLightSlot = 48;
const uint skinAlbedoSlot = 49;
const uint hairDensitySlot = 50;
const uint backHairColorSlot = 51;
const uint backHairCoverSlot = 52;
const uint frontHairColorSlot = 53;
const uint frontHairCoverSlot = 54;
const uint pictureWithHairSlot = 55;

// Targets or images of opaque shading, after those of the deferred lobes.
const uint skinLightTargetSlot = 4;
const uint skinAlbedoTargetSlot = 5;

const uint hairColorTargetSlot = 0;
const uint hairCoverTargetSlot = 1;

const int hairDensityShrink = 4;  // Along each side.

// The pixels that a pass covers, from `first` up to but not including `end`.
struct Region {
    ivec2 first;
    ivec2 end;
};

struct ScatterParameters {
    Region region;
    int pairs;  // Of taps, one on either side of the pixel.
    int lines;  // Over which they are spread.
};
