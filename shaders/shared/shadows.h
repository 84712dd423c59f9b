// Shadow maps: squares of one depth texture, the atlas.

const uint shadowAtlasSlot = 33;   // Sampler.
const uint shadowMapsSlot = 11;    // Storage.
const uint cascadesSlot = 9;       // Uniform block: the first of the same maps.
const uint shadowNoiseSlot = 12;   // Storage: a turn of the filter for each pixel of a tile.
const uint cascadeFitsSlot = 6;    // Storage.
const uint shadowMapLocation = 0;  // Uniform.

const uint shadowNoiseSide = 16;
const uint cascadeCount = 4;  // The last holds the whole scene.
const uint mostSuns = 4;      // With cascades. Their maps come first.
const uint cubeFaces = 6;     // +Z, -Z, +X, -X, +Y and -Y of the first one.
const uint mostMapsInPass = 32;
const float cascadeBlend = 0.12f;  // The share of its half side over which a cascade gives way to the next.

const uint unusedMap = 0;
const uint parallelMap = 1;
const uint coneMap = 2;
const uint cubeMap = 3;  // One face of a cube.

// Stored depth is 1 - z / far for parallel rays, and near / z for the others: 0 where nothing is hit.
struct ShadowMap {
    mat3x4 mapFromWorld;  // Rigid. x is right, y down, and z runs away from the light.
    vec2 centre;          // In texels of the atlas.
    float halfSide;
    float scale;  // Texels in a unit of x or y, at a z of 1 unless rays are parallel.
    float near;
    float far;
    uint kind;
    float strength;  // From 0 to 1, as the shadow fades.
};

struct ShadowFilter {
    float radius;  // Texels.
    float guard;   // Texels at the edge of each map that only its filter reads.
    float turn;    // Of the taps in this frame, in whole turns.
    float slack;   // What rounding does to positions, in metres.
    uint mapCount;
};

struct DrawnMaps {
    uvec4 indices[mostMapsInPass / 4];
};

// What the fit of a sun's cascades keeps from frame to frame.
struct CascadeFit {
    vec4 sides;  // Metres.
    vec4 idle;   // Frames for which each has been far larger than it need be.
    float near;
    float far;
    vec2 padding;
};

struct CascadeParameters {
    vec4 centres[cascadeCount];  // In the atlas.
    uint sun;
    uint continues;  // The last frame's fit is valid.
    uint surrounds;  // All but the first also hold what is as far behind and beside the camera.
};
