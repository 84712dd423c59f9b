// Fills the pixels that hit nothing with the environment, or with a plain colour.
#include "shaders/common/depth.glsl"
#include "shaders/shading/environment.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = environmentSourceSlot) uniform sampler2D panorama;
layout(binding = resultSlot) writeonly uniform image2D color;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel) || texelFetch(depthTexture, pixel, 0).x > 0.0) return;
#ifdef PANORAMA
    vec3 direction = environmentDirection(worldRay(vec2(pixel) + 0.5).direction);
    vec4 sky = vec4(textureLod(panorama, equirectangularUv(direction), 0.0).rgb * environment.scale, 1);
#else
    vec4 sky = environment.background;
#endif
    imageStore(color, pixel, vec4(min(sky.rgb * view.preExposure, largestHalf), sky.a));
}
