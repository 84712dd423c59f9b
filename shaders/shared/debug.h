// Debug views and the inspector's passes. Legends take their colours from here too.

// In the order of DebugView.
const uint showClusters = 1;
const uint showSlices = 2;
const uint showCascades = 3;
const uint showAtlas = 4;
const uint showZones = 5;
const uint showExits = 6;
const uint showBaseColor = 7;
const uint showAlpha = 8;
const uint showVertexColor = 9;
const uint showNormal = 10;
const uint showVertexNormal = 11;
const uint showTangent = 12;
const uint showUv = 13;
const uint showRoughness = 14;
const uint showMetallic = 15;
const uint showSpecular = 16;
const uint showOcclusion = 17;
const uint showEmission = 18;
const uint showClearcoat = 19;
const uint showSheen = 20;
const uint showAnisotropy = 21;
const uint showIridescence = 22;
const uint showTransmission = 23;

const uint shownSlot = 0;  // Sampler.

// Evenly spaced in the logarithm of a count, from 1 to the hottest.
const vec3 heatColors[5] = {vec3(0, 0, 1), vec3(0, 1, 1), vec3(0, 1, 0), vec3(1, 1, 0), vec3(1, 0, 0)};
const uint hottestLightCount = 64;
const uint hottestOverdraw = 16;

// The share of a turn round the colour wheel from one number's hue to the next.
const float hueStep = 0.381966f;

// By the exits of lights/receiver.glsl.
const vec3 exitColors[5] = {vec3(1, 0, 1), vec3(0, 0.2f, 1), vec3(0, 1, 0), vec3(1, 0, 0), vec3(1, 1, 1)};

// Bands of exposure. The middle one is centred on middle grey, and the outer ones go on for ever.
const float middleGrey = 0.18f;
const float stopsPerBand = 1.0f;
const int exposureBands = 11;
const vec3 exposureColors[exposureBands] = {
    vec3(0.16f, 0, 0.24f),    vec3(0.3f, 0.1f, 0.7f), vec3(0.1f, 0.3f, 0.9f), vec3(0.1f, 0.6f, 0.8f),
    vec3(0.2f, 0.6f, 0.35f),  vec3(0.5f),             vec3(0.7f, 0.8f, 0.3f), vec3(1, 0.9f, 0.1f),
    vec3(1, 0.55f, 0.1f),     vec3(0.9f, 0.1f, 0.1f), vec3(1)};

// One pixel's way through the light loop.

const uint pixelReportSlot = 7;  // Storage: a PixelRecord, and then a LightRecord for each light of its cluster.

struct PixelRecord {
    vec3 position;
    float depth;
    vec3 normal;
    float roughness;
    vec3 baseColor;
    float metallic;
    uvec3 cell;
    uint lightCount;
    uint node;
    uint material;
    uint decalCount;
    uint probeCount;
    uvec3 padding;
    uint takesAllSides;  // Skin and hair skip the tests of facing and shadow, and have models of their own.
};

struct LightRecord {
    vec3 illuminance;  // On a surface that faces the light.
    uint light;
    vec3 radiance;  // What the surface sends of it to the eye.
    uint exit;
};

// The clusters of a frozen camera.

const uint frozenCountsSlot = 7;  // Storage: the lights in each.

struct FrozenCamera {
    mat4 clipFromWorld;
    vec4 depthFromWorld;
    uint markedCluster;  // Or `none`.
};

// A texture on show.

struct TextureLook {
    vec2 origin;  // The texel at the canvas's corner.
    float texelsPerPixel;
    int channel;  // Or -1 for the first three as a colour.
    float low;
    float high;
    uint encodesSrgb;
    uint hashes;  // Each value has a hue.
};
