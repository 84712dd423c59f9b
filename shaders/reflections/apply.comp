// Lights the lobes that opaque shading has left: from a mirror's picture, or else from screen-space reflections as far
// as they hit, and from probes and the environment for the rest.
#include "shaders/reflections/deferred.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = tracedSlot) uniform sampler2D tracedTexture;
layout(binding = mirroredSlot) uniform sampler2D mirroredTexture;
layout(rgba16f, binding = resultSlot) uniform image2D color;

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
    traced.rgb /= view.preExposure;
    vec3 sum = imageLoad(color, pixel).rgb + storedColor(deferredLight(pixel, lobeAt(pixel), traced));
    imageStore(color, pixel, vec4(min(sum, largestHalf), 1));
}
