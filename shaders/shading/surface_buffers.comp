// The world-space shading normal and the base colour of the opaque surface under each pixel.
#include "shaders/geometry/visible_point.glsl"
#include "shaders/shading/batch_pixel.glsl"
#include "shaders/shading/surface.glsl"

layout(binding = normalImageSlot) writeonly uniform image2D normalImage;
layout(binding = albedoImageSlot) writeonly uniform image2D albedoImage;

void main() {
    ivec2 pixel;
    if (!findBatchPixel(pixel)) return;
    SurfacePoint point = visiblePoint(pixel);
    mat3 frame = tangentFrame(point, directionToEye(point.at.position));
    Decals decals = decalsAt(point, frame[2], clusterAt(pixel, viewDepthOf(point.at.position)));
    imageStore(normalImage, pixel, vec4(underDecals(baseNormal(point, frame), decals).direction, 1));
    imageStore(albedoImage, pixel, vec4(underDecals(baseColorAt(point), decals).rgb, 1));
}
