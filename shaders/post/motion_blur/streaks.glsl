// What the passes of motion blur share.
#include "shaders/post/neighbours.glsl"
#include "shaders/shared/motion_blur.h"
#include "shaders/shared/post.h"

layout(std140, binding = parametersSlot) uniform Parameters { MotionBlurParameters parameters; };

// The streaks of a tile, told by two of them.
struct StreakTile {
    vec2 longest;
    vec2 second;   // The one that differs most from both the longest and from rest.
    float spread;  // How far any is from the longest.
};

float novelty(vec2 streak, vec2 longest) { return min(length(streak), distance(streak, longest)); }

// The spread rides in a second layer.
StreakTile tileAt(sampler2DArray tiles, ivec2 tile) {
    vec4 streaks = texelFetch(tiles, ivec3(tile, 0), 0);
    return StreakTile(streaks.xy, streaks.zw, texelFetch(tiles, ivec3(tile, 1), 0).x);
}

layout(binding = streakTilesImageSlot) writeonly uniform image2DArray tilesImage;

void storeTile(ivec2 place, StreakTile tile) {
    imageStore(tilesImage, ivec3(place, 0), vec4(tile.longest, tile.second));
    imageStore(tilesImage, ivec3(place, 1), vec4(tile.spread));
}
