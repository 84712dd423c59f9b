// The compute rasteriser.

const uint triangleStartsSlot = 9;  // Storage: the number of each command's first triangle, and then their total.
const uint tileQueueSlot = 10;
const uint queueLengthsSlot = 7;
const uint rasterDepthImageSlot = 0;
const uint triangleImageSlot = 1;
const uint rasterDepthSlot = 36;  // Samplers.
const uint triangleNumbersSlot = 37;
const uint rasterRunLocation = 0;  // Uniforms.
const uint rasterModeLocation = 1;

const int rasterTileSide = 64;  // Pixels.

// Bits of a run's mode.
const uint rasterFront = 1;  // Draws the triangles that run anticlockwise on screen.
const uint rasterBack = 2;
const uint rasterNumbers = 4;  // Depth is done: each pixel now gets the number of the triangle that made it.

// One tile of a large triangle.
struct QueuedTile {
    uint triangle;
    uint command;
    ivec2 corner;
};
