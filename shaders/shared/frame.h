// What every pass of a frame shares.
//
// Spaces: "world" is the scene's space, shifted so that a distant scene lies near the origin. "View" looks down -Z.
// "Pixel" has x to the right and y down, with centres at halves. "View depth" is distance along the view axis.

// Uniform blocks.
const uint viewSlot = 0;
const uint parametersSlot = 1;  // Whatever one pass needs.
const uint clusterGridSlot = 2;
const uint environmentSlot = 3;
const uint shadowFilterSlot = 4;
const uint zoneSightSlot = 5;
const uint cullCountsSlot = 6;
const uint probeParametersSlot = 7;

// Samplers. Shading binds those of all the headers here at once, but for those of the post effects, so their numbers
// must differ. They may run up to 79, as long as no shader uses more than 32.
const uint depthSlot = 24;
const uint visibilitySlot = 25;
const uint blueNoiseSlot = 27;
const uint resultSlot = 0;  // The image of a pass that writes one.
const uint firstFetchedImage = 8;  // See common/fetch.glsl. Only llvmpipe has images from here on.

// The least that GL allows along one axis of a dispatch.
const uint mostGroupsInRow = 65535;

const float rippleCycle = 64.0f;  // Seconds after which the same drops fall again.

struct View {
    mat4 clipFromWorld;          // With jitter.
    mat4 steadyClipFromWorld;    // Without.
    mat4 previousClipFromWorld;  // Of the last frame, without jitter.
    mat4 viewFromWorld;
    mat4 worldFromView;
    vec4 previousDepthFromWorld;  // The last frame's view depth, as a plane.
    vec4 clipPlane;               // A mirror's view shows nothing behind it. Zero in other views.

    // View x and y at a pixel, with jitter: at a depth of 1, or at any depth if orthographic.
    vec2 rayScale;
    vec2 rayOffset;
    ivec2 size;
    vec2 jitter;  // From a pixel's centre to its sample, in pixels.

    vec2 depthTerms;  // See viewDepth().
    uint orthographic;
    float preExposure;  // Stored colour over radiance.

    uint checkerSide;    // Pixels along a square of the checkerboard, or 0 if all are shaded.
    uint checkerParity;  // Which squares this frame shades.
    float mipBias;
    float sceneRadius;
    float sampleVariance;  // Twice that of the patch that one sample stands for, in pixels squared.
    int frameIndex;        // Moves noise on from frame to frame. It stays 0 when nothing would average the frames.
    float rippleTime;      // Seconds into the cycle of ripples.
};
