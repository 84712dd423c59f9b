// Scatter as gather (Jimenez 2014) within one layer: each texel around counts if its own circle reaches this one.
//
// Taps come in order of distance at a fixed spacing, and a tile only says where to stop. Those left out would weigh
// nothing, so tiles never show.
#include "shaders/common/fetch.glsl"
#include "shaders/post/dof/aperture.glsl"

layout(std140, binding = dofTapsSlot) uniform Taps { vec4 taps[dofTapCount]; };  // Offset, distance and angle.
#ifdef SPIRAL
layout(binding = dofLightSlot) uniform sampler2DArray lights;
layout(binding = dofMaskSlot) uniform sampler2DArray masks;
#else
KNOWN_LAYERS(dofLightSlot, rgba16f, lights);
KNOWN_LAYERS(dofMaskSlot, rg16f, masks);
#endif
layout(binding = dofTilesSlot) uniform sampler2D tiles;

// A GPU waits for texels far longer than it works on them, so it asks for several at a time.
#ifdef SOFTWARE
const int tapsAtOnce = 1;
#else
const int tapsAtOnce = 4;
#endif
#define FOR_EACH_TAP(i, reach)                                                                      \
    for (int first = 0; first < dofTapCount - tapsAtOnce && taps[first].z < reach; first += tapsAtOnce) \
        for (int step = 0, i = first; step < tapsAtOnce; ++step, ++i)

#ifdef GAUSSIAN
// Sigma is half the radius, which gives the disc's variance, and a little more for the tail that is cut off.
float kernelReach(float radius) { return 1.57 * radius; }
float kernelWeight(vec4 tap, float radius) {
    float sharpness = 1.83 / (radius * radius);
    return max(exp(-sharpness * tap.z * tap.z) - 0.0111, 0.0) * sharpness / (0.94 * pi);
}
#else
float kernelReach(float radius) {
#ifdef BLADES
    return radius + 1.0;
#else
    return radius + 0.5;
#endif
}
float kernelWeight(vec4 tap, float radius) { return bokehDensity(rimRadius(tap.z, tap.w), radius, 1.0); }
#endif

// The largest near and far radius among the tiles that can reach this one.
vec2 dilatedTile() {
    int around = int(ceil(parameters.reach / float(dofTileSide)));
    ivec2 tile = ivec2(gl_WorkGroupID.xy), first = max(tile - around, 0), last = min(tile + around, textureSize(tiles, 0) - 1);
    vec2 largest = vec2(0);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) largest = max(largest, texelFetch(tiles, ivec2(x, y), 0).xy);
    }
    return largest;
}

// What lies off screen is unknown, like what is hidden, and has no coverage.
Field tapField(vec2 offset, int field) {
    vec2 place = vec2(gl_GlobalInvocationID.xy) + 0.5 + offset;
    vec2 inside = clamp(place, vec2(0.25), ceil(vec2(view.size) / parameters.texelSide) - 0.25);
#ifdef SPIRAL
    Field found = fieldAt(lights, masks, inside, field);
#else
    Field found = Field(fetchKnown(lights, ivec3(inside, field)), fetchKnown(masks, ivec3(inside, field)));
#endif
    return scaled(found, float(place == inside));
}

float signOf(int side) { return side == dofNear ? -1.0 : 1.0; }

// The mask holds the coverage, the radius in texels and its square, and whether any tap was less than fully covered.
Field gatherLayer(int side, float largestRadius) {
    vec2 centre = tapField(vec2(0), side).mask.xy;
    float centreRadius = centre.y / max(centre.x, 1e-9), centreShare = saturate(4.0 * centre.x);
    float reach = largestRadius > 0.0 ? kernelReach(largestRadius) : 0.0;
    Field sum = noField;
    FOR_EACH_TAP(i, reach) {
        Field tap = tapField(-signOf(side) * taps[i].xy, side);
        float radius = max(tap.mask.y / max(tap.mask.x, 1e-9), 0.5);
        // What lies behind this texel shows only past the blurred edge of its surface.
        bool isBehind = signOf(side) * (radius - centreRadius) > 0.0;
        float weight = kernelWeight(taps[i], isBehind ? mix(radius, centreRadius, centreShare) : radius);
        sum.light += weight * tap.light;
        sum.mask.xyz += weight * tap.mask.x * vec3(1, radius, radius * radius);
        sum.mask.w = max(sum.mask.w, 1.0 - tap.mask.x);
    }
    return sum;
}

struct Behind {
    float coverage;
    Field fill;  // A guess at what the layer hides here: mostly the closest of what it does not.
};

// What lies behind a layer, within a circle like the layer's own.
Behind gatherBehind(int side, float radius) {
    Behind behind = Behind(0.0, noField);
    float reach = radius > 0.0 ? kernelReach(radius) : 0.0;
    FOR_EACH_TAP(i, reach) {
        Field tap = tapField(-signOf(side) * taps[i].xy, side == dofNear ? dofBehindNear : dofFarther);
        float weight = kernelWeight(taps[i], radius);
        behind.coverage += weight * tap.mask.x;
        behind.fill = plus(behind.fill, scaled(tap, weight / square(0.5 + taps[i].z * taps[i].z)));
    }
    return behind;
}

// A blurred layer, with its opacity for coverage. That is its share of all that is seen at or behind it, so it goes on
// under whatever hides it, as long as `leastSeen` of a circle is in view. The mask ends with the plain coverage.
Field blurLayer(int side, float largestRadius, bool hasBehind, float leastSeen, out Field fill) {
    Field layer = gatherLayer(side, largestRadius);
    float coverage = layer.mask.x;
    vec2 moments = layer.mask.yz / max(coverage, 1e-9);
    Behind behind = gatherBehind(side, hasBehind && layer.mask.w > 1e-3 ? moments.x : 0.0);
    fill = scaled(behind.fill, saturate(50.0 * coverage) * behind.coverage / max(behind.fill.mask.x, 1e-20));

    float seen = max(coverage + behind.coverage, leastSeen), unit = parameters.texelSide / momentUnit;
    moments = vec2(signOf(side) * unit * sqrt(moments.x * moments.x + parameters.softening), unit * unit * (moments.y + parameters.softening));
    return Field(layer.light / seen, vec4(vec3(1, moments) * (coverage / seen), coverage));
}
