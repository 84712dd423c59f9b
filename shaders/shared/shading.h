// Shading in compute shaders: the screen is cut into tiles, and each batch of draws gets a list of those it touches.

const uint tileSide = 8;  // Threads. On a checkerboard a tile is twice as many pixels wide.
const uint tileRowLength = 64;  // Workgroups in one row of a batch's dispatch.

const uint batchOfInstanceSlot = 6;  // Storage.
const uint batchTilesSlot = 7;
const uint tileListSlot = 26;  // Buffer texture.
const uint tileListImageSlot = 0;
const uint batchLocation = 0;  // Uniform.

const uint normalImageSlot = 0;
const uint albedoImageSlot = 1;

struct BatchTiles {
    uvec3 groups;  // The arguments of its dispatch.
    uint count;
    uint first;
    uint filled;
    uvec2 padding;
};
