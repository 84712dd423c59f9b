// Meshes and their placements, in buffers that every draw shares.

// Buffer textures.
const uint verticesSlot = 29;  // The bits of a position, and a packed normal.
const uint tangentsSlot = 30;
const uint uvsSlot = 17;
const uint colorsSlot = 18;
const uint indicesSlot = 19;

// Storage blocks.
const uint instancesSlot = 0;
const uint primitivesSlot = 1;
const uint instanceBoxesSlot = 3;
const uint drawnInstancesSlot = 5;

struct Primitive {
    uint firstIndex;
    uint indexCount;
    uint vertexCount;
    uint firstUv;  // Each set follows the one before.
    uint uvSetCount;
    uint firstColor;
    uint corners;  // Of one element: 1 for points, 2 for lines, 3 for triangles.
    uint material;
    uint closed;  // It is a shell, with no way out from its middle.
};

const uint instanceHidden = 1;
const uint instanceMoves = 2;
const uint instanceMirrored = 4;
const uint instanceFlagBits = 3;

// One primitive, placed once.
struct Instance {
    mat3x4 worldFromMesh;  // Rows, so that it is applied as `vec4(p, 1) * worldFromMesh`.
    mat3x4 previousWorldFromMesh;
    uint primitive;
    uint firstVertex;
    uint previousFirstVertex;  // Differs while a skin or morph moves.
    uint nodeAndFlags;
};

// Culling.

// Around an instance as it is posed, in world space.
struct InstanceBox {
    vec3 centre;
    float padding0;
    vec3 halfSize;
    float padding1;
};

const uint chunkSize = 64;
const uint chunksSlot = 6;
const uint candidatesSlot = 7;
const uint drawCommandsSlot = 8;

struct CullCounts {
    uint chunks;
    uint places;  // For survivors, in one view.
    uint views;
};

// What one workgroup culls and one command draws: instances of one primitive, or of one stretch of its triangles.
struct Chunk {
    vec3 centre;  // Of a stretch's box, in the mesh's space.
    uint first;   // Among the candidates.
    vec3 halfSize;
    uint count;
    uint firstElement;
    uint elementCount;
    uint firstPlace;
    uint isStretch;
};

// One that survived.
struct DrawnInstance {
    uint instance;
    uint firstElement;
};

struct DrawCommand {
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int baseVertex;
    uint firstInstance;
};

// Skins and morph targets.

const uint deformGroupSize = 64;
const uint deformedVerticesSlot = 0;  // Images.
const uint deformedTangentsSlot = 1;
const uint jointWeightsSlot = 0;  // Buffer textures.
const uint displacementsSlot = 1;
const uint deformJobsSlot = 6;  // Storage blocks.
const uint deformGroupsSlot = 7;
const uint jointsSlot = 8;
const uint activeTargetsSlot = 9;

struct DeformJob {
    uint sourceVertex;
    uint resultVertex;
    uint vertexCount;
    uint firstJointWeight;
    uint jointsPerVertex;
    uint firstJoint;
    uint firstDisplacement;
    uint displacedAttributes;  // Of position, normal and tangent, in that order.
    uint firstActiveTarget;
    uint activeTargetCount;
};

struct DeformGroup {
    uint job;
    uint firstVertex;  // Within the job.
};

struct ActiveTarget {
    uint target;
    float weight;
};

// Images of the passes that resolve the visibility buffer.
const uint velocityImageSlot = 0;
const uint responsiveImageSlot = 1;
