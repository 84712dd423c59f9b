// Temporal anti-aliasing of a moving picture, after Karis 2014 with the three rejections of Marchalot 2018.
//
// A pixel is the weighted mean of this frame's samples and of its history, fetched from where its surface was. History
// carries its own weight, so a pixel that has just been uncovered converges as fast as a plain average. Everything is
// linear and premultiplied: weighing by luminance would calm highlights, but also dim them.
//
// It fails where one velocity cannot describe a pixel: in reflections, and behind moving glass.
#include "shaders/post/thin_features.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { TaaParameters parameters; };
layout(binding = depthSlot) uniform sampler2D depthTexture;
KNOWN_TEXELS(velocitySlot, rgba16f, velocityTexture);
KNOWN_TEXELS(responsiveSlot, r8, responsiveTexture);
layout(binding = previousColorSlot) uniform sampler2D previousColor;
KNOWN_TEXELS(previousMotionSlot, rgba16f, previousMotion);  // Velocity, depth, own speed.
layout(binding = previousTrustSlot) uniform sampler2D previousTrust;    // Weight, and a Lock.
layout(binding = resultSlot) writeonly uniform image2D result;
layout(binding = motionImageSlot) writeonly uniform image2D motionImage;
layout(binding = trustImageSlot) writeonly uniform image2D trustImage;

bool isOn(uint bit) { return (parameters.switches & bit) != 0u; }

// In YCoCg a box fits the colours of an edge more closely than in RGB. Alpha rides along.
vec4 toYCoCg(vec4 c) { return vec4(c.rgb * mat3(0.25, 0.5, 0.25, 0.5, 0, -0.5, -0.25, 0.5, -0.25), c.a); }
vec4 toRgb(vec4 c) { return vec4(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z, c.w); }
float maxOf(vec4 v) { return max(maxOf(v.xyz), v.w); }

struct Motion {
    vec2 velocity;
    float ownSpeed;       // Apart from the camera's doing.
    float depth;          // In stops from the scene's radius.
    float previousDepth;  // Of the same surface.
};

// The motion of the nearest surface around a pixel, so that a soft edge moves with its object.
Motion nearestMotion(ivec2 pixel) {
    Depths depths = depthsAround(depthTexture, pixel);
    vec4 velocity = fetchKnown(velocityTexture, depths.nearestPixel);
    const float skyDepth = 30.0;
    float depth = depths.nearest > 0.0 ? log2(max(viewDepth(depths.nearest) / view.sceneRadius, 1e-9)) : skyDepth;
    return Motion(velocity.xy, velocity.w, depth, depth + velocity.z);
}

vec4 historyAt(vec2 place) { return textureLod(previousColor, place / vec2(view.size), 0.0); }

// The same, for a place that lies between texels only along `axis`. llvmpipe's filter would read four all the same.
#ifdef SOFTWARE
KNOWN_TEXELS(previousTexelsSlot, rgba16f, previousTexels);
vec4 historyAlong(vec2 place, ivec2 axis) {
    ivec2 first = ivec2(floor(place - 0.5 * vec2(axis)));
    return mix(fetchKnown(previousTexels, clamp(first, ivec2(0), view.size - 1)),
               fetchKnown(previousTexels, clamp(first + axis, ivec2(0), view.size - 1)), dot(fract(place - 0.5), vec2(axis)));
}
#else
vec4 historyAlong(vec2 place, ivec2 axis) { return historyAt(place); }
#endif

// History is resampled in every frame, so any blur compounds, even Catmull-Rom's. This is six-point Lagrange
// interpolation along each axis, linear across it; the two are joined by taking off the bilinear value that both hold.
vec4 sharpHistory(vec2 place) {
    vec2 base = floor(place - 0.5) + 0.5;
    vec2 f = place - base;
    vec2 inner = f * (f - 1.0), middle = (f + 1.0) * (f - 2.0), outer = (f + 2.0) * (f - 3.0);
    vec2 weights[4] = {inner * middle * (3.0 - f) / 120.0, inner * outer * (f - 2.0) / 24.0,
                       inner * outer * (f + 1.0) / -24.0, inner * middle * (f + 2.0) / 120.0};
    const float offsets[4] = {-2.0, -1.0, 2.0, 3.0};
    // The two nearest points have weights of one sign, so one bilinear tap reads both.
    vec2 nearest = 1.0 - weights[0] - weights[1] - weights[2] - weights[3];
    vec2 between = base + middle * outer * f / 12.0 / nearest;

    vec4 bilinear = historyAt(place);
    vec4 sum = historyAt(vec2(between.x, place.y)) * nearest.x + historyAt(vec2(place.x, between.y)) * nearest.y - bilinear;
    for (int i = 0; i < 4; ++i) {
        sum += historyAlong(vec2(base.x + offsets[i], place.y), ivec2(0, 1)) * weights[i].x;
        sum += historyAlong(vec2(place.x, base.y + offsets[i]), ivec2(1, 0)) * weights[i].y;
    }
    // Beside a lamp a thousand times brighter than its wall, the outer weights would ring black and white.
    return clamp(sum, 0.5 * bilinear, 2.0 * bilinear);
}

// The colours around a pixel, in YCoCg.
struct Colors {
    vec4 current;  // Filtered.
    vec4 low;
    vec4 high;
    float lumaRange;
};

// History is plausible within the range of the samples around, and in motion also within their spread (Salvi 2016).
Colors plausibleColors(Neighbourhood around, float speed) {
    vec4 current = toYCoCg(around.weightedSum / max(around.weight, 1e-9));
    vec4 low = current, high = current, sum = vec4(0), squares = vec4(0);
    float count = 1e-6;
    for (int tap = 0; tap < 9; ++tap) {
        if (!around.present[tap]) continue;
        vec4 color = toYCoCg(around.samples[tap]);
        low = min(low, color);
        high = max(high, color);
        sum += color;
        squares += color * color;
        ++count;
    }
    vec4 mean = sum / count;
    vec4 spread = sqrt(max(squares / count - mean * mean, 0.0)) * mix(2.5, 1.0, saturate(speed * 0.25));
    return Colors(current, clamp(mean - spread, low, current), clamp(mean + spread, current, high), high.x - low.x);
}

// Moves history towards this frame's colour until it is plausible. `slack` allows for a thin feature that was missed.
vec4 clipHistory(vec4 history, Colors colors, float slack) {
    vec4 extra = max(slack - colors.lumaRange, 0.0) * vec4(1, 0.5, 0.5, 0) + vec4(0, 0, 0, slack > 0.0);
    vec4 current = colors.current, low = colors.low - extra, high = colors.high + extra;
    // Along a line, since clamping each channel by itself would leave hues that no sample has. The margin keeps a
    // channel that hardly varies, such as the chroma of grey, from deciding over rounding errors.
    vec4 away = toYCoCg(history) - current;
    vec4 room = mix(current - low, high - current, greaterThan(away, vec4(0))) + 0.01 * vec4(vec3(high.x), 1) + 1e-9;
    return toRgb(clamp(current + away / max(maxOf(abs(away) / room), 1.0), low, high));
}

// What velocity does not describe cannot be followed by a lock.
bool isResponsive(ivec2 pixel) { return fetchKnown(responsiveTexture, pixel).x > 0.0; }

struct Past {
    vec4 color;
    float weight;
    Lock lock;
};

Past pastOf(ivec2 pixel, Motion motion, Colors colors) {
    vec2 place = vec2(pixel) + 0.5 - motion.velocity;
    vec2 uv = place / vec2(view.size);
    if (parameters.hasHistory == 0u || uv != clamp(uv, 0.0, 1.0)) return Past(vec4(0), 0.0, noLock);

    vec4 trust = texelFetch(previousTrust, min(ivec2(place), view.size - 1), 0);
    Past past = Past(sharpHistory(place), max(trust.x, parameters.leastHistory), Lock(trust.y, trust.z, trust.w));
    // The filter spreads a thin feature over the pixels beside it.
    vec2 halfPixel = 0.5 / vec2(view.size);
    float slack = maxOf(max(textureGather(previousTrust, uv - halfPixel, 1), textureGather(previousTrust, uv + halfPixel, 1)));

    // Of the four pixels that history comes from, the most alike decides: jitter alone moves an edge by one.
    bool wasMoving = parameters.leastHistory == 0.0;
    float slip = largestHalf, worstSlip = 0.0, speedChange = largestHalf, farthest = -largestHalf;
    for (int tap = 0; tap < 4; ++tap) {
        vec4 before = fetchKnown(previousMotion, clamp(ivec2(place - 0.5) + ivec2(tap & 1, tap >> 1), ivec2(0), view.size - 1));
        if (!wasMoving) before.xyw = vec3(0);
        slip = min(slip, distance(before.xy, motion.velocity));
        worstSlip = max(worstSlip, distance(before.xy, motion.velocity));
        speedChange = min(speedChange, abs(before.w - motion.ownSpeed));
        farthest = max(farthest, before.z);
    }
    // A lock needs the word of the last frame that the feature moves with its background.
    float steadiness = wasMoving ? 1.0 - smoothstep(0.05, 0.3, worstSlip) : 0.0;
    if (isResponsive(pixel)) steadiness = 0.0;
    slack *= steadiness;
    bool wasHidden = farthest < motion.previousDepth - 0.05;

    float kept = 1.0 - fetchKnown(responsiveTexture, pixel).x;
    // Only what moves against its background uncovers it. Anything else was a thin thing that this frame missed.
    if (isOn(rejectByDepth) && wasHidden) kept *= 1.0 - (slack > 0.0 ? smoothstep(0.3, 1.0, slip) : smoothstep(0.02, 0.2, slip));
    // A jerk of the camera spoils no history, so it counts only as far as the surface's own motion is involved.
    if (isOn(rejectByVelocity)) kept *= 1.0 - smoothstep(0.3, 2.5, min(slip, speedChange + motion.ownSpeed));
    if (isOn(rejectByNeighbourhood)) past.color = clipHistory(past.color, colors, slack * kept);

    // Resampling loses detail, most of all halfway between pixels, so history that lands there is kept for less long.
    vec2 between = fract(place - 0.5);
    float blur = dot(between, 1.0 - between);
    past.weight = min(past.weight, parameters.mostHistory / (1.0 + 6.0 * blur)) * kept;
    past.lock.contrast *= kept * steadiness;
    return past;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    Motion motion = nearestMotion(pixel);
    Neighbourhood around = neighbourhoodOf(pixel);
    Sighting sighting = lookForThinFeature(around);
    Past past = pastOf(pixel, motion, plausibleColors(around, length(motion.velocity)));

    float weight = past.weight + around.weight;
    vec4 color = (past.color * past.weight + around.weightedSum) / max(weight, 1e-9);
    // A first frame knows no motion, and would leave locks behind whatever moves.
    Lock lock = isOn(keepThinFeatures) && parameters.hasHistory != 0u && !isResponsive(pixel) ? nextLock(past.lock, sighting) : noLock;

    imageStore(result, pixel, clamp(color, vec4(0), vec4(vec3(largestHalf), 1)));
    imageStore(motionImage, pixel, vec4(motion.velocity, motion.depth, motion.ownSpeed));
    imageStore(trustImage, pixel, vec4(weight, lock.contrast, lock.framesLeft, lock.backdrop));
}
