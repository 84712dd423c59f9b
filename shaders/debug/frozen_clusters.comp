// Tints each surface by the cluster that holds it for another, frozen camera, whose grid is bound.
#include "shaders/common/depth.glsl"
#include "shaders/debug/colors.glsl"
#include "shaders/lights/cluster_grid.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { FrozenCamera frozen; };
layout(std430, binding = frozenCountsSlot) readonly buffer CountBlock { uint counts[]; };
layout(rgba8, binding = resultSlot) uniform image2D display;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    float stored = texelFetch(depthTexture, pixel, 0).x;
    Ray ray = worldRay(vec2(pixel) + 0.5);
    vec4 world = vec4(ray.origin + ray.direction * viewDepth(max(stored, 1e-20)), 1);
    vec4 clip = frozen.clipFromWorld * world;
    float depth = dot(frozen.depthFromWorld, world);
    if (stored == 0.0 || depth <= 0.0 || any(greaterThan(abs(clip.xy), clip.ww))) return;

    uvec3 cell = fineCellAt(clip.xy / clip.w * vec2(0.5, -0.5) + 0.5, depth);
    uint cluster = clusterIndex(cell, grid.cells);
    float chequer = ((cell.x + cell.y + cell.z) & 1u) == 0u ? 1.0 : 0.7;
    vec3 tint = max(heat(counts[cluster], hottestLightCount), 0.15) * chequer;
    imageStore(display, pixel, cluster == frozen.markedCluster ? vec4(1) : tinted(imageLoad(display, pixel), tint));
}
