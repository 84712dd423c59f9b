// Tints the finished picture to show how the light loop sees each pixel, or shows the shadow atlas in its place.
#include "shaders/debug/colors.glsl"
#include "shaders/geometry/visibility.glsl"
#include "shaders/lights/receiver.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { uint shown; };
layout(rgba8, binding = resultSlot) uniform image2D display;

vec3 zoneHues(uint zones) {
    vec3 sum = vec3(0);
    for (uint zone = 0u; zone < outsideZone; ++zone) sum += hueOf(zone) * float((zones >> zone) & 1u);
    return sum / float(bitCount(zones));
}

vec3 exitHues(Receiver receiver) {
    vec3 sum = vec3(0);
    for (uint i = receiver.cluster.lights; i < receiver.cluster.probes; ++i) {
        Incoming incoming;
        sum += exitColors[arrive(loadLight(listed(i)), receiver, mat2x3(receiver.at.normal, receiver.at.normal), incoming)];
    }
    return sum / max(float(receiver.cluster.probes - receiver.cluster.lights), 1.0);
}

vec3 tintAt(ivec2 pixel) {
    float depth = viewDepth(texelFetch(depthTexture, pixel, 0).x);
    Ray ray = worldRay(vec2(pixel) + 0.5);
    Edges edges = edgesOf(elementAt(pixel));
    vec3 normal = safeNormalize(cross(edges.a, edges.b));
    Cluster cluster = clusterAt(pixel, depth);
    Receiver receiver = receiverAt(ray.origin + ray.direction * depth, faceforward(normal, ray.direction, normal), pixel, cluster);
    if (shown == showClusters) return heat(cluster.probes - cluster.lights, hottestLightCount);
    if (shown == showSlices) return hueOf(fineClusterAt(pixel, depth) / (grid.cells.x * grid.cells.y));
    if (shown == showZones) return zoneHues(receiver.zones);
    if (shown == showExits) return exitHues(receiver);
#ifdef SUN_SHADOWS
    if (shown == showCascades) return hueOf(cascadeAt(0u, receiver.at));
#endif
    return vec3(0);
}

// Near is bright. Each map has a hue, and what no map uses is black.
vec3 atlasAt(ivec2 pixel) {
#ifdef SHADOWS
    vec2 perPixel = vec2(textureSize(shadowAtlas, 0)) / vec2(view.size);
    vec2 texel = (vec2(pixel) + 0.5) * max(perPixel.x, perPixel.y);
    for (uint i = 0u; i < shadowFilter.mapCount; ++i) {
        ShadowMap map = shadowMaps[i];
        if (map.kind == unusedMap || any(greaterThanEqual(abs(texel - map.centre), vec2(map.halfSide)))) continue;
        float depth = texelFetch(shadowAtlas, ivec2(texel), 0).x;
        float nearness = map.kind == parallelMap || depth == 0.0 ? depth : saturate(1.0 - sqrt(map.near / depth / map.far));
        return mix(hueOf(i), vec3(1), 0.6) * (0.15 + 0.85 * nearness);
    }
#endif
    return vec3(0);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    imageStore(display, pixel, shown == showAtlas ? vec4(atlasAt(pixel), 1) : tinted(imageLoad(display, pixel), isCovered(pixel) ? tintAt(pixel) : vec3(0)));
}
