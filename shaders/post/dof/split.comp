// From the picture to the sharp layer, and to the fields of the first level at half resolution. On the way, small
// highlights are taken out and become sprites (Abadie 2018), one for each cell of the screen, so there is no list to
// overflow or to come out of order. Highlights of different depths in one cell share a radius.
#include "shaders/post/dof/fragment.glsl"
#include "shaders/post/dof/sharp_tap.glsl"
#include "shaders/post/dof/sources.glsl"
#include "shaders/post/dof/sprite.glsl"

layout(binding = dofSharpImageSlot) writeonly uniform uimageBuffer sharpTaps;
layout(binding = dofSpritesImageSlot) writeonly uniform image2DArray spritesImage;
layout(std430, binding = dofLargestSpriteSlot) buffer LargestSprite { uint largestSprite; };

const int texelsPerCell = dofSpriteCellSide / 2;
const int cellsPerTile = dofTileSide / texelsPerCell;

// Sums over highlights. All but the light are weighted by brightness.
struct Highlights {
    vec4 light;    // With the brightness last.
    vec4 moments;  // Of the place in the cell, its square, and the radius without sign.
    float side;
};

shared Highlights highlights[dofTileSide * dofTileSide];
shared bool hasHighlights;

// A light shows the aperture's rim only if it is smaller than its circle, so that is how far off this looks.
float brightnessAround(vec2 place, float radius) {
    float sum = 0.0;
    const mat2 sixthTurn = mat2(0.5, 0.8660254, -0.8660254, 0.5);
    vec2 offset = vec2(0.6 * radius, 0.2 * radius);
    for (int i = radius > smallestSpriteRadius ? 6 : 0; i > 0; --i, offset = sixthTurn * offset) {
        sum += maxOf(colorAt(keptOnScreen(ivec2(place + offset))).rgb);
    }
    return sum / 6.0;
}

void extractHighlight(inout Fragment fragment, ivec2 pixel, float around, inout Highlights sum) {
    float brightness = maxOf(fragment.light.rgb), radius = abs(fragment.radius);
    float surroundings = min(around / max(brightness, 1e-9), 1.0);
    float share = (1.0 - smoothstep(0.12, 0.3, surroundings)) * (1.0 - surroundings) * spriteShare(radius);
    vec2 inCell = vec2(pixel % dofSpriteCellSide) + 0.5;
    if (!isOnScreen(pixel)) share = 0.0;
    sum.light += share * vec4(fragment.light.rgb, brightness);
    sum.moments += share * brightness * vec4(inCell, dot(inCell, inCell), radius);
    sum.side += share * brightness * sign(fragment.radius);
    fragment.light.rgb *= 1.0 - share;
}

void writeSprite(ivec2 cellInTile) {
    Highlights sum = Highlights(vec4(0), vec4(0), 0.0);
    for (int i = hasHighlights ? 0 : texelsPerCell * texelsPerCell; i < texelsPerCell * texelsPerCell; ++i) {
        ivec2 texel = cellInTile * texelsPerCell + ivec2(i % texelsPerCell, i / texelsPerCell);
        Highlights part = highlights[texel.y * dofTileSide + texel.x];
        sum = Highlights(sum.light + part.light, sum.moments + part.moments, sum.side + part.side);
    }
    ivec2 cell = ivec2(gl_WorkGroupID.xy) * cellsPerTile + cellInTile;
    vec4 mean = sum.moments / max(sum.light.a, 1e-20);
    float variance = 0.5 * (mean.z - dot(mean.xy, mean.xy)), rim = rimWidth(variance), radius = spriteRadius(mean.w, variance, rim);
    imageStore(spritesImage, ivec3(cell, 0), vec4(vec2(cell * dofSpriteCellSide) + mean.xy, sum.side < 0.0 ? -radius : radius, rim));
    imageStore(spritesImage, ivec3(cell, 1), sum.light);
    if (radius > 0.0) atomicMax(largestSprite, uint(ceil(radius + rim)));
}

void sortFragment(Fragment fragment) {
    Field whole = scaled(Field(fragment.light, vec4(fragment.coverage, 0, 0, 0)), 0.25);
    float near = shareBeyond(parameters.sharpBorder, -fragment.radius), far = shareBeyond(parameters.sharpBorder, fragment.radius);
    deposit(dofNear, whole.light * near, whole.mask.x * near, -fragment.radius);
    deposit(dofFar, whole.light * far, whole.mask.x * far, fragment.radius);
    whole.mask.y = whole.mask.x * far;
    fields[dofBehindNear] = plus(fields[dofBehindNear], scaled(whole, 1.0 - near));
}

Tap sharpPartOf(Fragment fragment) {
    float sharp = 1.0 - shareBeyond(parameters.sharpBorder, abs(fragment.radius));
    float far = 1.0 - fragment.coverage * (1.0 - shareBeyond(parameters.sharpBorder, fragment.radius));
    float kernel = sharpKernelRadius(sharp == 0.0 && fragment.radius < 0.0 ? holeRimRadius : abs(fragment.radius));
    return Tap(fragment.light * sharp, vec2(fragment.coverage * sharp, far), fragment.radius < 0.0 ? -kernel : kernel);
}

// A sharp front is left to full resolution, so its rim gives the background instead.
Fragment blurredFragmentAt(ivec2 pixel) {
    Fragment back, front = fragmentAt(keptOnScreen(pixel), back);
    if (isOnScreen(pixel)) imageStore(sharpTaps, placeOfTap(pixel), packTap(sharpPartOf(front)));
    if (shareBeyond(parameters.sharpBorder, abs(front.radius)) < 1.0) largest.z = max(largest.z, abs(front.radius));
    if (front.radius < -parameters.sharpBorder) largest.z = max(largest.z, holeRimRadius);
    if (back.coverage > 0.0) return back;
    front.light = max(front.light, 0.0);
    return front;
}

void main() {
    if (gl_LocalInvocationIndex == 0u) hasHighlights = false;
    beginTile();
    ivec2 corner = 2 * ivec2(gl_GlobalInvocationID.xy);
    Fragment fragments[4];
    float radius = 0.0;
    for (int i = 0; i < 4; ++i) {
        fragments[i] = blurredFragmentAt(corner + ivec2(i & 1, i >> 1));
        radius = max(radius, abs(fragments[i].radius));
    }
#ifdef SPRITES
    Highlights sum = Highlights(vec4(0), vec4(0), 0.0);
    float around = brightnessAround(vec2(corner + 1), radius);
    for (int i = 0; i < 4; ++i) extractHighlight(fragments[i], corner + ivec2(i & 1, i >> 1), around, sum);
    highlights[gl_LocalInvocationIndex] = sum;
    if (sum.light.a > 0.0) hasHighlights = true;
#endif
    for (int i = 0; i < 4; ++i) sortFragment(fragments[i]);
    finishTile();
#ifdef SPRITES
    int cell = int(gl_LocalInvocationIndex);
    if (cell < cellsPerTile * cellsPerTile) writeSprite(ivec2(cell % cellsPerTile, cell / cellsPerTile));
#endif
}
