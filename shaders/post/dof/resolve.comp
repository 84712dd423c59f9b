// Blurs the sharp layer at full resolution, and lays it between the far and the near field.
//
// Its circles are at most four pixels in radius, too small to show a shape, so they are discs that blur as much as the
// aperture would. A pixel in focus comes out as it went in.
#include "shaders/post/dof/sharp_tap.glsl"

layout(local_size_x = dofResolveSide, local_size_y = dofResolveSide) in;
layout(binding = dofLightSlot) uniform sampler2DArray blurredLights;
layout(binding = dofMaskSlot) uniform sampler2DArray blurredMasks;
layout(binding = dofTilesSlot) uniform sampler2D tiles;
layout(binding = dofSharpSlot) uniform usamplerBuffer sharpTaps;
layout(binding = resultSlot) writeonly uniform image2D result;

uvec4 packedTapAt(ivec2 pixel) { return texelFetch(sharpTaps, placeOfTap(keptOnScreen(pixel))); }

// Workgroups straddle the tiles, so that four of those hold all that can reach one.
ivec2 groupCorner() { return ivec2(gl_WorkGroupID.xy) * dofResolveSide - dofResolveSide / 2; }

#ifdef SOFTWARE  // Shared memory is slower there than the buffer.
void fillCache(int apron) {}
Tap tapAt(ivec2 offset) { return unpackTap(packedTapAt(groupCorner() + ivec2(gl_LocalInvocationID.xy) + offset)); }
#else
const int cacheSide = dofResolveSide + 2 * widestApron;
shared uvec4 cache[cacheSide * cacheSide];

void fillCache(int apron) {
    int side = dofResolveSide + 2 * apron;
    for (int i = int(gl_LocalInvocationIndex); i < side * side; i += dofResolveSide * dofResolveSide) {
        int row = int((float(i) + 0.5) / float(side));
        ivec2 place = ivec2(i - row * side, row) - apron;
        cache[(place.y + widestApron) * cacheSide + place.x + widestApron] = packedTapAt(groupCorner() + place);
    }
    barrier();
}

Tap tapAt(ivec2 offset) {
    ivec2 place = ivec2(gl_LocalInvocationID.xy) + widestApron + offset;
    return unpackTap(cache[place.y * cacheSide + place.x]);
}
#endif

float discWeight(float distance, float kernel) { return saturate(kernel + 0.5 - distance) / (pi * kernel * kernel + pi / 12.0); }

Tap gather(Tap centre, float reach, int apron) {
    Tap sum = Tap(vec4(0), vec2(0), 0.0);
    for (int y = -apron; y <= apron; ++y) {
        int across = min(int(sqrt(reach * reach - float(y * y))), apron);
        for (int x = -across; x <= across; ++x) {
            Tap tap = tapAt(ivec2(x, y));
            // What lies behind this pixel shows only past the blurred edge of its surface.
            float weight = discWeight(length(vec2(x, y)), abs(min(tap.kernel, centre.kernel)));
            sum.light += weight * tap.light;
            sum.coverage += weight * tap.coverage;
        }
    }
    // What spreads over a sharper pixel hides it, and does not add to it.
    float excess = clamp(sum.coverage.x - 1.05, 0.0, discWeight(0.0, abs(centre.kernel)) * 0.999);
    return Tap(sum.light - excess * centre.light, sum.coverage - excess * centre.coverage, 0.0);
}

void main() {
    vec4 largest = textureGather(tiles, vec2(gl_WorkGroupID.xy) / vec2(textureSize(tiles, 0)), 2);
    float reach = sharpKernelRadius(max(maxOf(largest.xyz), largest.w)) + 0.5;
    int apron = int(ceil(reach)) - 1;
    fillCache(apron);
    ivec2 pixel = groupCorner() + ivec2(gl_LocalInvocationID.xy);
    if (pixel != keptOnScreen(pixel)) return;

    vec2 uv = 0.5 * (vec2(pixel) + 0.5) / vec2(textureSize(blurredLights, 0).xy);
    Tap centre = tapAt(ivec2(0));
    Tap sum = gather(centre, reach, apron);
    float far = mix(sum.coverage.y, max(1.0 - sum.coverage.x, 0.0), centre.coverage.y);
    bool isHole = centre.kernel < 0.0 && centre.coverage.x + centre.coverage.y < 0.05;
    float unknown = isHole ? max(0.5 - sum.coverage.x, 0.0) : far;
    vec4 backdrop = textureLod(blurredLights, vec3(uv, isHole ? dofBehindNear : dofFar), 0.0);
    vec4 color = (sum.light + unknown * backdrop) / max(sum.coverage.x + unknown, 1e-6);
    color = textureLod(blurredLights, vec3(uv, dofNear), 0.0) + (1.0 - textureLod(blurredMasks, vec3(uv, dofNear), 0.0).x) * color;
    imageStore(result, pixel, clamp(color, vec4(0), vec4(vec3(largestHalf), 1)));
}
