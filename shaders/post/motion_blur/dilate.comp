// Gives each tile the two most telling streaks among all that pass over it. A third that is unlike both is lost, and blurs
// only within its own outline.
#include "shaders/post/motion_blur/streaks.glsl"

layout(local_size_x = 8, local_size_y = 4) in;
layout(binding = streakTilesSlot) uniform sampler2DArray tiles;

// Whether a streak that starts anywhere in one tile can touch another, `offset` tiles away.
bool reaches(vec2 streak, ivec2 offset) {
    vec2 away = vec2(offset * streakTileSide);
    vec2 closest = streak * clamp(dot(away, streak) / max(dot(streak, streak), 1e-9), -1.0, 1.0);
    return distance(away, closest) < 1.5 * float(streakTileSide) + 0.2 * length(streak);
}

// A longer streak pushes the longest down, to compete for second place.
void consider(vec2 streak, inout StreakTile tile) {
    if (length(streak) > length(tile.longest)) {
        vec2 longer = streak;
        streak = tile.longest;
        tile.longest = longer;
    }
    if (novelty(streak, tile.longest) > novelty(tile.second, tile.longest)) tile.second = streak;
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy), count = textureSize(tiles, 0).xy;
    if (any(greaterThanEqual(place, count))) return;
    int around = int(ceil(parameters.longestStreak / float(streakTileSide)));
    ivec2 first = max(place - around, 0), last = min(place + around, count - 1);
    StreakTile own = tileAt(tiles, place), tile = own;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            ivec2 offset = ivec2(x, y) - place;
            StreakTile other = tileAt(tiles, ivec2(x, y));
            bool arrives = reaches(other.longest, offset);
            if (arrives) consider(other.longest, tile);
            if (reaches(other.second, offset)) consider(other.second, tile);
            // This tile's own streaks also read from the tiles that they come to.
            if (arrives || reaches(own.longest, offset)) {
                tile.spread = max(tile.spread, distance(other.longest, own.longest) + other.spread);
            }
        }
    }
    storeTile(place, tile);
}
