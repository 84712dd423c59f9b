// Folds the ambient occlusion of the screen (post/ao/) into a surface. It belongs to the depth buffer's surface, so only
// the opaque pass switches it on. For bounced light, the occluders are taken to have the surface's own colour.
#include "shaders/shading/surface.glsl"
#include "shaders/shared/screen_occlusion.h"

#ifdef SCREEN_OCCLUSION
layout(binding = screenOcclusionSlot) uniform sampler2D screenOcclusion;
#endif

void addScreenOcclusion(inout Surface s, ivec2 pixel) {
    vec3 occluderAlbedo = vec3(0);
#ifdef OCCLUSION_BOUNCE
    occluderAlbedo = min(s.baseColor.rgb, 1.0);
#endif
#ifdef SCREEN_OCCLUSION
    occlude(s, texelFetch(screenOcclusion, pixel, 0).x, occluderAlbedo);
#endif
}
