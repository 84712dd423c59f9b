// What both kinds of ambient occlusion share: the point to be shaded, and its neighbours in the depth buffer.
// All is in view space, with lengths in radii, so that the scene's scale drops out. Each kind defines openness().
#include "shaders/common/blue_noise_pair.glsl"
#include "shaders/common/math.glsl"
#include "shaders/post/depth_plane.glsl"
#include "shaders/shared/ao.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { AoParameters parameters; };
layout(binding = depthLevelsSlot) uniform sampler2D depthLevels;
layout(binding = resultSlot) writeonly uniform image2D result;

struct Receiver {
    vec2 pixel;
    vec3 position;  // Metres.
    vec3 normal;
    vec3 toEye;
    float radiusInPixels;
    float perMetre;
};

Receiver receiverAt(ivec2 pixel) {
    DepthPlane plane = depthPlaneAt(pixel);
    Receiver r;
    r.pixel = vec2(pixel) + 0.5;
    r.position = viewPosition(r.pixel, viewDepth(plane.depth));
    r.normal = normalOf(plane, r.pixel);
    r.toEye = isOrthographic() ? vec3(0, 0, 1) : -normalize(viewPosition(r.pixel, 1.0));
    float pixelWidth = view.rayScale.x * (isOrthographic() ? 1.0 : -r.position.z);
    r.radiusInPixels = min(parameters.radius / pixelWidth, parameters.mostPixels);
    r.perMetre = 1.0 / (r.radiusInPixels * pixelWidth);
    return r;
}

// A direction at right angles to the eye's ray, and which way it runs on screen.
struct Heading {
    vec3 across;
    vec2 onScreen;
};

Heading headingAt(Receiver r, float angle) {
    vec3 across = basisAround(r.toEye) * vec3(cos(angle), sin(angle), 0);
    return Heading(across, normalize((across.xy * r.toEye.z - r.toEye.xy * across.z) * sign(view.rayScale)));
}

// The way from the receiver to what is seen some pixels away. False if that is the sky, or off the screen.
bool findNeighbour(Receiver r, vec2 direction, float pixels, out vec3 way) {
    // A level's texels are about an eighth of the distance. Reading a float's exponent is far cheaper than log2().
    const int exponentOfEight = 130;
    int level = clamp((floatBitsToInt(pixels) >> 23) - exponentOfEight, 0, int(depthLevelCount) - 1);
    ivec2 wanted = (ivec2(r.pixel + direction * pixels) + ((1 << level) >> 1)) & (-1 << level);
    ivec2 pixel = clamp(wanted, ivec2(0), view.size - 1);
    float depth = texelFetch(depthLevels, pixel >> level, level).x;
    way = (viewPosition(vec2(pixel) + 0.5, depth) - r.position) * r.perMetre;
    return depth > 0.0 && pixel == wanted;
}

float openness(Receiver r, vec2 noise);

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    float open = 1.0;
    // As a loop that runs once or never, since llvmpipe skips the sky only that way.
    for (bool pending = storedDepth(pixel) > 0.0; pending; pending = false) {
        Receiver r = receiverAt(pixel);
        if (r.radiusInPixels > 1.0) open = openness(r, blueNoisePair(pixel, view.frameIndex));
    }
    imageStore(result, pixel, vec4(saturate(open)));
}
