// Motion blur as the mean of the picture at many moments of the shutter's interval.
//
// At each moment a pixel asks what is over it: it steps back along its own streak and along the two of its tile, keeps the
// points whose streaks really bring them here, and shows the nearest. So a moving thing spreads over what lies behind it,
// and never over a still thing in front.
//
// Streaks are straight, and shadows and reflections move with the surface that they lie on. What a thing uncovers was never
// rendered, and continues the last background seen along its way.
#include "shaders/common/blue_noise.glsl"
#include "shaders/post/motion_blur/streaks.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = colorSlot) uniform sampler2D colorTexture;
layout(binding = depthSlot) uniform sampler2D depthTexture;
layout(binding = streaksSlot) uniform usampler2D streaksTexture;
layout(binding = streakTilesSlot) uniform sampler2DArray tiles;
layout(binding = resultSlot) writeonly uniform image2D result;

const float shortestStreak = 0.25;
const float clearlyBehind = 0.99;  // A ratio of stored depths.

struct Point {
    vec2 place;
    vec2 streak;
    float depth;  // Stored: greater is nearer.
};

Point pointAt(vec2 place) {
    uvec2 bits = texelFetch(streaksTexture, clamp(ivec2(place), ivec2(0), view.size - 1), 0).xy;
    return Point(place, unpackHalf2x16(bits.x), uintBitsToFloat(bits.y));
}

vec4 colorAt(vec2 place) { return textureLod(colorTexture, place / vec2(view.size), 0.0); }

// Samples on each side of the frame's moment, about a pixel apart.
int stepsFor(float streakLength) { return min(int(ceil(streakLength)), parameters.mostSamples / 2); }

// Where in its step each sample lies. Noise is needed once the samples leave gaps, and a trace of it before, so that those
// on the border of two pixels do not all fall one way.
float phaseFor(float streakLength, int steps, float noise) { return mix(0.5, noise, clamp(streakLength / float(steps) - 1.5, 0.02, 1.0)); }

// Where everything moves alike, nothing hides anything.
vec4 blurAlong(Point centre, float noise, int steps) {
    float phase = phaseFor(length(centre.streak), steps, noise);
    vec4 sum = vec4(0);
    for (int i = -steps; i < steps; ++i) sum += colorAt(centre.place + centre.streak * ((float(i) + phase) / float(steps)));
    return sum / float(2 * steps);
}

// Looks for the point that is over `place` at a moment from -1 to 1, starting from a guess at its streak.
bool findPoint(vec2 place, float moment, vec2 guess, out Point point) {
    point = pointAt(place - moment * guess);
    float tolerance = 0.25 + 0.1 * abs(moment) * length(guess);
    if (abs(moment) * distance(point.streak, guess) < tolerance) return true;
    // Streaks vary over a surface that turns, so the one found is the next guess.
    Point next = pointAt(place - moment * point.streak);
    if (abs(moment) * distance(next.streak, point.streak) >= tolerance) return false;
    point = next;
    return true;
}

// The sum over one half of the interval, from the frame's moment outwards.
vec4 sumOfMoments(Point centre, vec2 guesses[2], int guessCount, float phase, int steps, float direction) {
    vec4 sum = vec4(0);
    vec2 filler = centre.place;  // Stands in for what is uncovered.
    bool fillerIsBehind = false;
    for (int i = 0; i < steps; ++i) {
        float moment = direction * (float(i) + phase) / float(steps);
        Point seen;
        if (!findPoint(centre.place, moment, centre.streak, seen) || seen.depth < clearlyBehind * centre.depth) {
            // The pixel's surface has gone. If its way leads under something nearer, it goes on there unseen.
            Point beyond = pointAt(centre.place - moment * centre.streak);
            if (!fillerIsBehind && beyond.depth < centre.depth) {
                filler = beyond.place + normalize(beyond.place - centre.place) * 0.5;
                fillerIsBehind = true;
            }
            seen = Point(filler, vec2(0), fillerIsBehind ? -1.0 : centre.depth);
        } else if (!fillerIsBehind) {
            filler = seen.place;
        }
        for (int g = 0; g < guessCount; ++g) {
            Point other;
            if (findPoint(centre.place, moment, g == 0 ? guesses[0] : guesses[1], other) && other.depth > seen.depth) seen = other;
        }
#ifndef ANTI_ALIASED
        seen.place = floor(seen.place) + 0.5;  // With no rim around a surface, filtering would reach off it.
#endif
        sum += colorAt(seen.place);
    }
    return sum;
}

bool isNews(vec2 streak, vec2 known) { return novelty(streak, known) > max(shortestStreak, 0.15 * length(known)); }

vec4 blurAcrossEdges(Point centre, StreakTile tile, float noise, int steps) {
    bool longestIsNews = isNews(tile.longest, centre.streak);
    bool secondIsNews = isNews(tile.second, centre.streak) && isNews(tile.second, tile.longest);
    vec2 guesses[2] = {longestIsNews ? tile.longest : tile.second, tile.second};
    int count = int(longestIsNews) + int(secondIsNews);
    float phase = phaseFor(length(tile.longest), steps, noise);
    vec4 sum = sumOfMoments(centre, guesses, count, phase, steps, 1.0) + sumOfMoments(centre, guesses, count, 1.0 - phase, steps, -1.0);
    return sum / float(2 * steps);
}

// The anti-aliased rim of a still thing holds some of what moves behind it, which would stay as a sharp line. So the blur
// is taken just outside the rim, and the pixel gets its share of the change.
vec4 blurWithRim(Point centre, StreakTile tile, float noise, int steps) {
    bool isRim = false;
    float frontShare = 0.0;
    vec2 place = centre.place;
#ifdef ANTI_ALIASED
    if (length(centre.streak) < 1.0) {
        Depths depths = depthsAround(depthTexture, ivec2(place));
        Point outside = pointAt(vec2(depths.farthestPixel + sign(depths.farthestPixel - depths.nearestPixel)) + 0.5);
        isRim = max(outside.depth, depths.farthest) < clearlyBehind * centre.depth;
        frontShare = nearestShare(depths);
        if (isRim) centre = outside;
    }
#endif
    vec4 blurred = blurAcrossEdges(centre, tile, noise, steps);
    if (!isRim) return blurred;
    vec4 rim = colorAt(place) + (1.0 - frontShare) * (blurred - colorAt(centre.place));
    // Unless the thing is thin, the pixel can only be between the blur and the pixel inside it.
    vec2 inwards = sign(place - centre.place);
    vec4 inside = colorAt(place + inwards);
    bool isThick = frontShare < 0.5 || clearlyBehind * pointAt(place + 2.0 * inwards).depth > centre.depth;
    if (isThick && length(centre.streak) > 2.0) {
        rim = mix(blurred, clamp(rim, min(blurred, inside), max(blurred, inside)), saturate(16.0 * frontShare));
    }
    return clamp(rim, vec4(0), vec4(vec3(largestHalf), 1));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    StreakTile tile = tileAt(tiles, pixel / streakTileSide);
    float longest = length(tile.longest), noise = blueNoise(pixel, 0);
    Point centre = pointAt(vec2(pixel) + 0.5);
    vec4 color;
    if (longest < shortestStreak) color = texelFetch(colorTexture, pixel, 0);
    else if (tile.spread < 0.5 + 0.2 * longest) color = blurAlong(centre, noise, stepsFor(longest / 1.5));
    else color = blurWithRim(centre, tile, noise, stepsFor(longest));
    imageStore(result, pixel, color);
}
