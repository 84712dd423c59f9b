// How much of a light its shadow maps let through: percentage-closer filtering with eight Poisson taps, turned by blue
// noise and by the frame (Marchalot 2018). The point is lifted along its triangle's normal, and each texel is compared
// with the depth that the triangle's plane has there (Isidoro 2006), so a wide filter needs no large bias.
// The penumbra is a fixed number of texels, and does not harden towards contact.
#include "shaders/common/math.glsl"
#include "shaders/common/view.glsl"
#include "shaders/shadows/maps.glsl"
#include "shaders/shared/lights.h"

layout(std140, binding = shadowFilterSlot) uniform ShadowFilterBlock { ShadowFilter shadowFilter; };
// Every pixel reads all of a sun's cascades, which costs next to nothing from a uniform block.
layout(std140, binding = cascadesSlot) uniform CascadeBlock { ShadowMap cascades[mostSuns * cascadeCount]; };
layout(std430, binding = shadowNoiseSlot) readonly buffer ShadowNoiseBlock { float shadowNoise[]; };
layout(binding = shadowAtlasSlot) uniform sampler2D shadowAtlas;

struct ShadowPoint {
    vec3 position;
    vec3 normal;      // Zero in a volume.
    float footprint;  // The size of its pixel, in metres.
    vec2 turn;        // Cosine and sine.
    float dither;     // From 0 to 1.
};

ShadowPoint shadowPointAt(vec3 position, vec3 normal, ivec2 pixel) {
    ShadowPoint point = ShadowPoint(position, normal, pixelSizeAt(viewDepthOf(position)), vec2(1, 0), 0.5);
#ifdef SHADOWS
    uvec2 place = uvec2(pixel) % shadowNoiseSide;
    float turn = fract(shadowNoise[place.y * shadowNoiseSide + place.x] + shadowFilter.turn);
    point.turn = vec2(cos(2.0 * pi * turn), sin(2.0 * pi * turn));
    point.dither = fract(turn + 0.381966 * shadowFilter.turn * 8.0);
#endif
    return point;
}

// The share of four texels that are not nearer to the light than a plane. `plane` is its stored depth at `texel`.
float litShare(vec2 texel, float plane, vec2 slope) {
    vec2 corner = round(texel);
    vec4 depths = textureGather(shadowAtlas, corner / vec2(textureSize(shadowAtlas, 0)));
    vec4 planes = plane + dot(corner - texel, slope) + vec4(-0.5, 0.5, 0.5, -0.5) * slope.x + vec4(0.5, 0.5, -0.5, -0.5) * slope.y;
    vec4 lit = step(depths, max(planes, 0.0));
    vec2 within = texel - corner + 0.5;
    return mix(mix(lit.w, lit.z, within.x), mix(lit.x, lit.y, within.x), within.y);
}

// The eight taps lie on Vogel's spiral, each a golden angle on from the last. Each has its own distance from the middle,
// so that turning them covers the disc evenly.
const mat2 goldenTurn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
float tapDistance(int tap) { return sqrt((float(tap) + 0.5) / 8.0); }

float mapShadow(ShadowMap map, ShadowPoint point) {
    bool parallel = map.kind == parallelMap;
    vec3 p = vec4(point.position, 1) * map.mapFromWorld;
    vec3 n = point.normal * mat3(map.mapFromWorld);
    if (map.kind == unusedMap || (!parallel && p.z <= map.near)) return 1.0;
    float texelSize = (parallel ? 1.0 : p.z) / map.scale;
    vec3 ray = parallel ? vec3(0, 0, 1) : p / p.z;
    float facing = dot(n, ray);

    // Surfaces that rise from the plane within the filter would shadow it, the more so the lower the light.
    float grazing = sqrt(saturate(dot(n, n) - square(facing) / dot(ray, ray)));
    p += n * (texelSize * (0.5 + 0.25 * shadowFilter.radius) * (0.25 + grazing) + shadowFilter.slack);
    const float steepest = 16.0;
    vec2 tilt = n.xy / max(-facing, length(n.xy) / steepest + 1e-20);  // Of z, along x and y.
    float z = p.z - 0.5 * texelSize - shadowFilter.slack;
    float plane = parallel ? 1.0 - z / map.far : map.near / z;
    vec2 slope = -tilt / map.scale * (parallel ? 1.0 / map.far : plane);

    // Keeping the filter in the map costs a shift of a few texels, in the rare case that the lift leaves it.
    vec2 across = p.xy * map.scale / (parallel ? 1.0 : p.z);
    float limit = max(map.halfSide - shadowFilter.radius - 1.0, 0.0);
    vec2 texel = map.centre + clamp(across, -limit, limit);
    bool distant = shadowFilter.radius * texelSize < 0.25 * point.footprint;
    bool oneTap = distant || point.normal == vec3(0);
#ifdef SOFTWARE
    // llvmpipe runs both sides of a branch, but leaves a loop when its threads have.
    int taps = oneTap ? 1 : 8;
#else
    if (oneTap) return mix(1.0, litShare(texel, plane, slope), map.strength);
    const int taps = 8;
#endif
    vec2 direction = point.turn * (oneTap ? 0.0 : shadowFilter.radius);
    float lit = 0.0;
    for (int i = 0; i < taps; ++i, direction = goldenTurn * direction) {
        vec2 offset = direction * tapDistance(i);
        lit += litShare(texel + offset, plane + dot(offset, slope), slope);
    }
    return mix(1.0, lit / float(taps), map.strength);
}

// Towards a cascade's edge, ever more pixels take the next one.
bool cascadeHolds(ShadowMap map, ShadowPoint point) {
    vec2 across = abs((vec4(point.position, 1) * map.mapFromWorld).xy) * map.scale / (map.halfSide - shadowFilter.guard);
    return map.kind != unusedMap && max(across.x, across.y) < 1.0 - cascadeBlend * point.dither;
}

// The finest of a sun's cascades that holds a point.
uint cascadeAt(uint firstMap, ShadowPoint point) {
    uint finest = cascadeCount - 1u;
    for (uint cascade = finest; cascade > 0u; --cascade) {
        if (cascadeHolds(cascades[firstMap + cascade - 1u], point)) finest = cascade - 1u;
    }
    return finest;
}

// A sun that is behind both `facing` normals is not looked up.
vec4 sunShadows(ShadowPoint point, mat2x3 facing) {
    vec4 suns = vec4(1);
#ifdef SUN_SHADOWS
    for (uint sun = 0u; sun < uint(SUN_SHADOWS); ++sun) {
        // Chosen among constant indices, which need no read for each thread.
        uint first = sun * cascadeCount, finest = cascadeAt(first, point);
        ShadowMap map = cascades[first];
        for (uint cascade = 1u; cascade < cascadeCount; ++cascade) {
            if (cascade == finest) map = cascades[first + cascade];
        }
        if (any(lessThanEqual(map.mapFromWorld[2].xyz * facing, vec2(0)))) suns[sun] = mapShadow(map, point);
    }
#endif
    return suns;
}

// The map of a light without cascades that holds a point.
uint localMapAt(uint firstMap, vec3 position) {
    if (shadowMaps[firstMap].kind != cubeMap && shadowMaps[firstMap].kind != unusedMap) return firstMap;
    vec3 p = vec4(position, 1) * shadowMaps[firstMap].mapFromWorld;
    vec3 size = abs(p);
    int axis = size.z >= max(size.x, size.y) ? 2 : size.x >= size.y ? 0 : 1;
    return firstMap + uint(2 * ((axis + 1) % 3)) + uint(p[axis] < 0.0);
}

float lightShadow(Light light, ShadowPoint point, vec4 suns) {
#ifdef SHADOWS
    if (light.shadow == none) return 1.0;
    if (light.shadow < mostSuns * cascadeCount) return suns[light.shadow / cascadeCount];
#endif
#ifdef LOCAL_SHADOWS
    return mapShadow(shadowMaps[localMapAt(light.shadow, point.position)], point);
#else
    return 1.0;
#endif
}
