// How much of each sun reaches the opaque surface at each pixel. The forward pass then reads one texel, and spends
// neither registers nor the helper lanes of small triangles on the filter.
#include "shaders/geometry/visible_point.glsl"
#include "shaders/shading/normals.glsl"
#include "shaders/shadows/shadow.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = resultSlot) writeonly uniform image2D result;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel) || !isShaded(pixel) || !isCovered(pixel)) return;
    SurfacePoint point = visiblePoint(pixel);
    vec3 normal = triangleNormal(point, -worldRay(vec2(pixel) + 0.5).direction);
    imageStore(result, pixel, sunShadows(shadowPointAt(point.at.position, normal, pixel), mat2x3(0)));
}
