// The circle of confusion at each pixel, from a thin lens or from an artist's region.
//
// An anti-aliased pixel on an edge shows two surfaces, so this keeps the radii of both and the share of the front one.
// Jitter moves that share from frame to frame and would make the blur vibrate. Detroit runs TAA on depth against that
// (Marchalot 2018); filtering the share instead invents no depths between the two surfaces.
//
// Blended surfaces, reflections and fog take the circle of the opaque surface at their pixel.
#include "shaders/post/neighbours.glsl"
#include "shaders/shared/dof.h"
#include "shaders/shared/post.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { CircleParameters parameters; };
layout(binding = depthSlot) uniform sampler2D depthTexture;
layout(binding = velocitySlot) uniform sampler2D velocityTexture;
layout(binding = dofFocusSlot) uniform sampler2D focusTexture;
KNOWN_TEXELS(dofCircleSlot, rgba16f, previousCircles);
layout(binding = resultSlot) writeonly uniform image2D result;
layout(std430, binding = dofLargestSpriteSlot) writeonly buffer LargestSprite { uint largestSprite; };

struct Circle {
    float front;
    float back;
    float frontShare;
    float speed;  // Pixels a frame.
};

float radiusAt(float stored) {
#ifdef AUTO_FOCUS
    float focus = texelFetch(focusTexture, ivec2(0), 0).x;
#else
    float focus = parameters.focusDistance;
#endif
    float depth = stored > 0.0 ? viewDepth(stored) : 1e30;
    vec2 beyond = vec2(focus - depth, depth - focus) - parameters.halfSharpRange;
    vec2 ramped = clamp(beyond, vec2(0), parameters.ramps) / parameters.ramps * parameters.radii;
    float radius = parameters.isRegion != 0u ? ramped.y - ramped.x : parameters.lensScale * (1.0 / focus - 1.0 / max(depth, 1e-9));
    return clamp(radius, -parameters.largestRadius, parameters.largestRadius);
}

float meanRadius(Circle circle) { return mix(circle.back, circle.front, circle.frontShare); }
bool isEdge(Circle circle) { return circle.back - circle.front > 0.5; }
bool areAlike(float a, float b) { return abs(a - b) < 0.25 + 0.1 * abs(a); }

Circle steadied(Circle now, ivec2 pixel, vec2 velocity) {
    vec2 place = vec2(pixel) + 0.5 - velocity;
    vec4 stored = fetchKnown(previousCircles, clamp(ivec2(place), ivec2(0), view.size - 1));
    Circle past = Circle(stored.x, stored.y, stored.z, stored.w);
    // History counts for less where it lands between pixels, and for nothing if it moved differently.
    float doubt = 1.5 * length(fract(place) - 0.5) + smoothstep(0.3, 1.0, abs(past.speed - now.speed));
    float fresh = saturate(parameters.freshShare + doubt);

    Circle edge = now;
    if (!isEdge(now)) {  // This frame's samples may all have missed one of the two surfaces.
        float radius = meanRadius(now);
        if (areAlike(radius, past.back)) edge = Circle(past.front, radius, 0.0, now.speed);
        else if (areAlike(radius, past.front)) edge = Circle(radius, past.back, 1.0, now.speed);
        if (!isEdge(past) || !isEdge(edge)) return now;
    }
    edge.frontShare = mix(saturate((edge.back - meanRadius(past)) / (edge.back - edge.front)), edge.frontShare, fresh);
    return isEdge(now) || abs(edge.frontShare - 0.5) < 0.498 ? edge : now;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    if (pixel == ivec2(0)) largestSprite = 0u;
#ifdef ANTI_ALIASED
    Depths depths = depthsAround(depthTexture, pixel);
    Circle circle = Circle(radiusAt(depths.nearest), radiusAt(depths.farthest), nearestShare(depths), 0.0);
#ifdef STEADY
    vec2 velocity = fetch(velocityTexture, depths.nearestPixel).xy;
    circle.speed = length(velocity);
    circle = steadied(circle, pixel, velocity);
#else
    // One set of samples places an edge only to within a pixel, so the share is less extreme than they say.
    float lean = circle.frontShare - 0.5;
    circle.frontShare = 0.5 + 0.5 * sign(lean) * (1.0 - sqrt(1.0 - 2.0 * abs(lean)));
#endif
#else
    float radius = radiusAt(fetch(depthTexture, pixel).x);
    Circle circle = Circle(radius, radius, 1.0, 0.0);
#endif
    imageStore(result, pixel, vec4(circle.front, circle.back, circle.frontShare, circle.speed));
}
