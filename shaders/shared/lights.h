// Lights, and the three buffers that tell each cluster which of them reach it.
// Zones, decals and probes are listed among the lights, as boxes.

const uint clustersSlot = 4;       // Storage: a list for each cluster.
const uint lightsSlot = 28;        // Buffer texture: the records of lights and boxes, four texels each.
const uint lightsStorageSlot = 24;  // Storage: the same.
const uint lightIndicesSlot = 20;  // Buffer texture: the 16-bit entries of all lists.
const uint slidesSlot = 32;        // Array texture: the images of projectors, spots and decals.

const float directionalLight = -1.0f;
const float projectorLight = -2.0f;
const uint none = 0xffffffffu;

struct Light {
    vec3 position;              // For a directional light, the direction towards it.
    float inverseRangeSquared;  // 0 without a range, or `directionalLight` or `projectorLight`.
    vec3 axis;                  // The cone's falloff is clamp(dot(axis, outwards) * coneScale + coneOffset)^2.
    float coneScale;
    vec3 intensity;
    float coneOffset;
    uint zones;   // A bit for each that it reaches. 0 while it is off.
    uint shadow;  // Its first shadow map, or `none`.
    uint beam;    // The box record that places a projector's beam or a spot's slide, or `none`.
    uint padding;
};

struct BoxRecord {
    mat3x4 boxFromWorld;  // The box runs from -1 to 1.
    // A beam: its slide's layer, or `none`. A zone: its bit, and those of the zones around it.
    // A probe: its cube, and its blend as a float's bits.
    // A decal: its material, its strengths as bytes, and the layers of its images in 10 bits each.
    uvec3 details;
    float radius;  // Of a sphere around it, or 0 while it is hidden.
};

const uint noDecalLayer = 1023u;

const uint outsideZone = 31u;
// How far a room's walls may lie outside its zone, as a share of its half size.
const float zoneMargin = 0.01f;

// What the camera sees of each zone, through the portals.
struct ZoneSight {
    mat3x4 boxFromWorld[outsideZone];
    vec4 windows[outsideZone + 1u];  // The least and greatest clip x and y over w. Empty if it is out of sight.
    uint zoneCount;
    uint visible;  // A bit for each zone.
};

struct LightList {
    uint first;
    uint count;
};

const uvec3 fineClusters = uvec3(36, 20, 64);

// Slice s starts at the view depth `start + spread * (2^(s * growth) - 1)`, so slices thicken with depth.
// The first reaches back to the camera and the last goes on for ever.
struct ClusterGrid {
    uvec3 cells;  // fineClusters, or fewer for a small view.
    float start;
    float spread;
    float growth;
    // The records, and so every list, hold zones, then decals, then lights, then probes.
    uint firstDecal;
    uint firstLight;
    uint firstProbe;
    uint recordCount;
};

// Light assignment.

const uint lightVolumesSlot = 6;
const uint parentClustersSlot = 7;
const uint segmentsSlot = 8;
const uint demandSlot = 9;
const uint reportSlot = 10;
const uint lightIndicesImageSlot = 0;

// Where a light reaches, in view space.
struct LightVolume {
    vec3 centre;  // Of a sphere around all of it.
    float radius;
    vec3 apex;
    float coneCosine;  // -1 without a cone.
    vec3 axis;
    float range;
};

// One level of the grid. Each cluster picks its lights from the list of the cluster above it.
struct ClusterLevel {
    uint span;        // Fine clusters along each side of one of these.
    uint parentSpan;  // 0 if above it is the list of all lights.
    uint segments;    // Threads that share a cluster, each taking one stretch of the parent's list.
    uint capacity;    // Of the index buffer.
};
