// Gives each tile the two most telling streaks among all that pass over it. A third that is unlike both is lost, and blurs
// only within its own outline.
#include "shaders/post/motion_blur/streaks.glsl"

// The threads of a tile share its rows of neighbours.
const int threadsPerTile = 16;
layout(local_size_x = 4, local_size_z = threadsPerTile) in;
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

StreakTile searchRows(ivec2 place) {
    int around = int(ceil(parameters.longestStreak / float(streakTileSide)));
    ivec2 first = max(place - around, 0), last = min(place + around, textureSize(tiles, 0).xy - 1);
    StreakTile own = tileAt(tiles, place), tile = own;
    for (int y = first.y + int(gl_LocalInvocationID.z); y <= last.y; y += threadsPerTile) {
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
    return tile;
}

shared StreakTile found[gl_WorkGroupSize.x][threadsPerTile];

void main() {
    ivec2 place = min(ivec2(gl_GlobalInvocationID.xy), textureSize(tiles, 0).xy - 1);
    StreakTile tile = searchRows(place);
    found[gl_LocalInvocationID.x][gl_LocalInvocationID.z] = tile;
    barrier();
    if (gl_LocalInvocationID.z != 0u) return;
    for (int i = 1; i < threadsPerTile; ++i) {
        StreakTile other = found[gl_LocalInvocationID.x][i];
        consider(other.longest, tile);
        consider(other.second, tile);
        tile.spread = max(tile.spread, other.spread);
    }
    storeTile(place, tile);
}
