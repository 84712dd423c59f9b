// Lights the lobes that opaque shading has left: from a mirror's picture, or else from screen-space reflections as far
// as they hit, and from probes and the environment for the rest.
#include "shaders/reflections/deferred.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = tracedSlot) uniform sampler2D tracedTexture;
layout(binding = mirroredSlot) uniform sampler2D mirroredTexture;
layout(rgba16f, binding = resultSlot) uniform image2D color;
layout(r8, binding = reflectionResponsiveImageSlot) uniform image2D responsive;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!hasLobe(pixel)) return;
    vec4 traced = vec4(0);
#ifdef TRACED
    traced = texelFetch(tracedTexture, pixel, 0);
#endif
#ifdef MIRRORED
    vec4 mirrored = texelFetch(mirroredTexture, pixel, 0);
    traced = mirrored + (1.0 - mirrored.a) * traced;
#endif
    vec3 sum = imageLoad(color, pixel).rgb + storedColor(deferredLight(pixel, lobeAt(pixel), traced / vec4(vec3(view.preExposure), 1)));
#if defined(TRACED) || defined(MIRRORED)
    // A reflection does not move with its surface. The least of marks keeps TAA from holding on to its thin lines.
    bool shows = maxOf(texelFetch(glossWeights, pixel, 0).rgb * traced.rgb) > 0.25 * maxOf(sum);
    if (shows) imageStore(responsive, pixel, max(imageLoad(responsive, pixel), 1.0 / 255.0));
#endif
    imageStore(color, pixel, vec4(min(sum, largestHalf), 1));
}
