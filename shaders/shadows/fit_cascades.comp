// Fits a sun's finer cascades around what the camera sees (Lauritzen et al. 2011), in one workgroup that reads a grid
// of depths. Whatever slips through the grid still has the last cascade, which holds the whole scene.
// A cascade moves by whole texels and keeps its size for as long as it can, so shadows do not shimmer.
#include "shaders/common/math.glsl"
#include "shaders/common/depth.glsl"
#include "shaders/shared/shadows.h"

layout(local_size_x = 32, local_size_y = 16) in;
layout(std140, binding = parametersSlot) uniform Parameters { CascadeParameters parameters; };
layout(std140, binding = shadowFilterSlot) uniform ShadowFilterBlock { ShadowFilter shadowFilter; };
layout(std430, binding = shadowMapsSlot) buffer ShadowMapBlock { ShadowMap shadowMaps[]; };
layout(std430, binding = cascadeFitsSlot) buffer FitBlock { CascadeFit fits[]; };

const uint fitted = cascadeCount - 1u;
const ivec2 samplesPerThread = ivec2(4);
const int sampleCount = samplesPerThread.x * samplesPerThread.y;

// Positive floats compare as their bits do.
shared uint nearest, farthest;
shared uint least[2 * fitted], greatest[2 * fitted];
shared vec2 range;

ivec2 samplePixel(int i) {
    ivec2 cell = ivec2(gl_LocalInvocationID.xy) * samplesPerThread + ivec2(i % samplesPerThread.x, i / samplesPerThread.x);
    return cell * (view.size - 1) / (ivec2(gl_WorkGroupSize.xy) * samplesPerThread - 1);
}

// The depths to share out. They widen at once and narrow slowly, as thin things are hit in some frames only.
vec2 depthRange(ShadowMap whole) {
    vec2 seen = uintBitsToFloat(uvec2(nearest, farthest));
    CascadeFit last = fits[parameters.sun];
    if (parameters.continues != 0u && last.near <= last.far) seen = vec2(min(seen.x, last.near * 1.02), max(seen.y, last.far / 1.02));
    fits[parameters.sun].near = seen.x;
    fits[parameters.sun].far = seen.y;
    if (seen.x > seen.y) return seen;

    // Over a long range, the last cascade takes its share if it is not much too coarse for that.
    float ratio = seen.y / seen.x;
    float coarseness = 1.0 / (whole.scale * pixelSizeAt(seen.y));
    return vec2(seen.x, seen.x * pow(ratio, 1.0 - 0.25 * smoothstep(4.0, 16.0, ratio) * (1.0 - smoothstep(2.0, 6.0, coarseness))));
}

float stableSide(uint cascade, float needed) {
    float side = fits[parameters.sun].sides[cascade];
    float idle = needed < 0.55 * side ? fits[parameters.sun].idle[cascade] + 1.0 : 0.0;
    if (parameters.continues == 0u || needed > side || idle > 20.0) {
        side = needed * (parameters.continues == 0u ? 1.1 : 1.3);
        idle = 0.0;
    }
    fits[parameters.sun].sides[cascade] = side;
    fits[parameters.sun].idle[cascade] = idle;
    return side;
}

void place(uint cascade, ShadowMap map, float wholeReach) {
    vec2 low = uintBitsToFloat(uvec2(least[2u * cascade], least[2u * cascade + 1u])) - wholeReach;
    vec2 high = uintBitsToFloat(uvec2(greatest[2u * cascade], greatest[2u * cascade + 1u])) - wholeReach;
    if (parameters.surrounds != 0u && cascade > 0u && range.x <= range.y) {
        vec2 eye = (view.worldFromView[3] * map.mapFromWorld).xy;
        float reach = range.x * pow(max(range.y / range.x, 24.0), float(cascade + 1u) / float(fitted));
        low = min(low, eye - reach);
        high = max(high, eye + reach);
    }
    bool used = low.x <= high.x;
    // Depths between the samples reach a little farther.
    float gap = pixelSizeAt(range.x) * float(view.size.y) / 16.0;
    float usable = (1.0 - cascadeBlend) * (1.0 - shadowFilter.guard / map.halfSide);
    float side = stableSide(cascade, used ? max((max(high.x - low.x, high.y - low.y) + gap) / usable, 500.0 * shadowFilter.slack) : 0.0);
    float scale = 2.0 * map.halfSide / side;
    if (used && scale > 1.2 * map.scale) {
        vec2 origin = vec2(map.mapFromWorld[0].w, map.mapFromWorld[1].w) - (low + high) * 0.5;
        map.mapFromWorld[0].w = round(origin.x * scale) / scale;
        map.mapFromWorld[1].w = round(origin.y * scale) / scale;
        map.scale = scale;
    } else {
        map.kind = unusedMap;
    }
    map.centre = parameters.centres[cascade].xy;
    shadowMaps[parameters.sun * cascadeCount + cascade] = map;
}

void main() {
    uint thread = gl_LocalInvocationIndex;
    ShadowMap whole = shadowMaps[parameters.sun * cascadeCount + fitted];
    float wholeReach = 2.0 * whole.halfSide / whole.scale;
    const uint huge = 0x7e000000u;
    if (thread < 2u * fitted) {
        nearest = least[thread] = huge;
        farthest = greatest[thread] = 0u;
    }
    barrier();

    float depths[sampleCount];
    vec2 own = vec2(uintBitsToFloat(huge), 0);
    for (int i = 0; i < sampleCount; ++i) {
        float stored = texelFetch(depthTexture, samplePixel(i), 0).x;
        float depth = viewDepth(stored);
        bool wantsFiner = stored > 0.0 && depth > 0.0 && 0.5 * pixelSizeAt(depth) * whole.scale < 1.0;
        depths[i] = wantsFiner ? depth : 0.0;
        if (wantsFiner) own = vec2(min(own.x, depth), max(own.y, depth));
    }
    atomicMin(nearest, floatBitsToUint(own.x));
    atomicMax(farthest, floatBitsToUint(own.y));
    barrier();
    if (thread == 0u) range = depthRange(whole);
    barrier();

    for (int i = 0; i < sampleCount; ++i) {
        if (depths[i] == 0.0 || depths[i] > range.y * 1.001) continue;
        // Equal ratios of depth give each cascade as many texels to a pixel.
        float share = log2(depths[i] / range.x) / max(log2(range.y / range.x), 1e-3);
        uint cascade = min(uint(max(share, 0.0) * float(fitted)), fitted - 1u);
        Ray ray = worldRay(vec2(samplePixel(i)) + 0.5);
        vec2 at = max((vec4(ray.origin + ray.direction * depths[i], 1) * whole.mapFromWorld).xy + wholeReach, 0.0);
        for (uint axis = 0u; axis < 2u; ++axis) {
            atomicMin(least[2u * cascade + axis], floatBitsToUint(at[axis]));
            atomicMax(greatest[2u * cascade + axis], floatBitsToUint(at[axis]));
        }
    }
    barrier();
    if (thread < fitted) place(thread, whole, wholeReach);
}
