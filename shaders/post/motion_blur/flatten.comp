// Each pixel's streak and depth, and each tile's two most telling streaks (after McGuire 2012 and Guertin 2014).
#include "shaders/post/motion_blur/streaks.glsl"

layout(local_size_x = streakTileSide, local_size_y = streakTileSide) in;
layout(binding = depthSlot) uniform sampler2D depthTexture;
layout(binding = velocitySlot) uniform sampler2D velocityTexture;
layout(binding = resultSlot) writeonly uniform uimage2D streaksImage;

shared vec2 streaks[streakTileSide * streakTileSide];
shared uint longest, second, spread;

// Sorts by the score, and then names the thread, so that a tie ends the same way in every run.
uint ranked(float score) { return floatBitsToUint(score) & ~0xffu | gl_LocalInvocationIndex; }

void main() {
    ivec2 pixel = min(ivec2(gl_GlobalInvocationID.xy), view.size - 1);
#ifdef ANTI_ALIASED
    ivec2 source = depthsAround(depthTexture, pixel).nearestPixel;
#else
    ivec2 source = pixel;
#endif
    vec2 streak = texelFetch(velocityTexture, source, 0).xy * parameters.halfShutter;
    streak *= min(parameters.longestStreak / max(length(streak), 1e-9), 1.0);
    imageStore(streaksImage, pixel, uvec4(packHalf2x16(streak), floatBitsToUint(texelFetch(depthTexture, source, 0).x), 0, 0));

    streaks[gl_LocalInvocationIndex] = streak;
    if (gl_LocalInvocationIndex == 0u) longest = second = spread = 0u;
    barrier();
    atomicMax(longest, ranked(length(streak)));
    barrier();
    vec2 longestStreak = streaks[longest & 0xffu];
    atomicMax(second, ranked(novelty(streak, longestStreak)));
    atomicMax(spread, floatBitsToUint(distance(streak, longestStreak)));
    barrier();
    if (gl_LocalInvocationIndex != 0u) return;
    storeTile(ivec2(gl_WorkGroupID.xy), StreakTile(longestStreak, streaks[second & 0xffu], uintBitsToFloat(spread)));
}
