// Depth of field. A radius is that of the circle of confusion in pixels, and is negative in front of the focus.

// Samplers, after those of post.h.
const uint dofFocusSlot = 10;
const uint dofCircleSlot = 11;
const uint dofLightSlot = 12;  // A stack of fields is two array textures.
const uint dofMaskSlot = 13;
const uint dofCoarserLightSlot = 14;
const uint dofCoarserMaskSlot = 15;
const uint dofTilesSlot = 16;
const uint dofSpritesSlot = 17;
const uint dofSharpSlot = 18;

// Images. The result is a stack's light.
const uint dofMaskImageSlot = 1;
const uint dofTilesImageSlot = 2;
const uint dofSpritesImageSlot = 3;
const uint dofSharpImageSlot = 4;

const uint dofTapsSlot = 2;           // A uniform block.
const uint dofLargestSpriteSlot = 0;  // A storage block.

// The fields of a level, before and after its blur.
const int dofNear = 0;
const int dofFar = 1;
const int dofBehindNear = 2;
const int dofBlurredFields = 3;
const int dofNearer = 3;  // What is left for coarser levels.
const int dofFarther = 4;
const int dofSourceFields = 5;

const int dofTileSide = 8;          // Texels of a level.
const int dofSpriteCellSide = 8;    // Pixels that share one sprite.
const int dofResolveSide = 16;      // Pixels of a workgroup.
const float dofHandOver = 0.1f;     // Two levels share the radii within this fraction of their border.
const int dofTapCount = 768;

struct FocusParameters {
    vec2 point;        // Pixels.
    uint onPoint;      // Otherwise on the subject.
    float subject;     // View depth, or 0 if there is nothing to focus on.
    float initial;     // The distance to start from, or 0 to go on from the last frame's.
    float adaptation;  // The share of the way to go in this frame.
};

struct CircleParameters {
    float focusDistance;
    float lensScale;  // Pixels of radius for each dioptre of defocus.
    float largestRadius;
    uint isRegion;
    vec2 ramps;  // Near and far, in metres.
    vec2 radii;
    float halfSharpRange;
    float freshShare;  // The least weight of this frame against history.
};

struct DofLevelParameters {
    float sharpBorder;  // The radius from which the levels take over from full resolution.
    float border;       // The radius from which the next level takes over from this one.
    float texelSide;    // Pixels.
    float softening;    // The squared radius, in texels, of the blur that resampling adds by itself.
    float reach;        // The farthest tap, in texels.
    int neighbourCount;

    // The aperture.
    float bladeAngle;
    float rotation;
    float obstruction;
    float area;    // As a share of the disc's.
    float spread;  // The radius of the disc that blurs as much.
};
