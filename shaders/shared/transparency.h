// Blended and transmissive surfaces, kept as a few layers in each pixel.
//
//                  a layer's key          its value
//   gathered       stored depth, as bits  instance with its prominence, element
//   sorted         its blended batch      the same
//   shaded         `shadedKey`, and tint  radiance and coverage, as halves

// Images.
const uint layerHeadsSlot = 1;
const uint layerKeysSlot = 2;
const uint layerValuesSlot = 3;
const uint layerTileImageSlot = 7;
const uint bendImageSlot = 4;
const uint frostImageSlot = 5;
const uint tailLightImageSlot = 4;
const uint tailDepthImageSlot = 5;
const uint shownDepthImageSlot = 4;
const uint layerVelocityImageSlot = 5;
const uint layerResponsiveImageSlot = 6;
const uint backdropDepthImageSlot = 1;

// Samplers.
const uint layerTilesSlot = 40;
const uint tailLightSlot = 41;
const uint tailDepthSlot = 42;
const uint backdropSlot = 43;
const uint backdropDepthSlot = 44;
const uint bendSlot = 45;
const uint frostSlot = 46;
const uint sampledHeadsSlot = 47;
const uint veilSlot = 47;
const uint sampledValuesSlot = 46;

// Storage.
const uint layerTileListsSlot = 13;
const uint crowdedInstancesSlot = 14;

// A pixel's head holds its number of layers and, once they are sorted, one more than the first that refracts.
const uint crowdedHead = 1u << 31;  // More surfaces cover it than it has layers.
const uint headCountBits = 8;
const uint veilSteps = 255;  // In the end a head holds a stored depth, with an opacity in these bits.
const uint shadedKey = 1u << 31;

// The first word of a value.
const uint layerInstanceBits = 24;
const uint layerProminenceSteps = 127;
const uint refractingLayer = 1u << 31;

// List 0 has the tiles with any layer, and list 1 + b those of blended batch b.
struct LayerTileList {
    uvec3 groups;  // The arguments of its dispatch.
    uint count;
};

struct LayerParameters {
    uint capacity;  // Layers in a pixel.
    uint firstBatch;
    uint tileCount;
};
