// Draws the sprites that reach a tile of the first level. The workgroup marks them in a mask, and each thread then adds
// them in the order of their cells, so the sum is the same in every run.
#include "shaders/post/dof/aperture.glsl"
#include "shaders/post/dof/sprite.glsl"

layout(binding = dofSpritesSlot) uniform sampler2DArray sprites;
layout(std430, binding = dofLargestSpriteSlot) readonly buffer LargestSprite { uint largestSprite; };

const int tilePixels = 2 * dofTileSide;
const int mostCellsAcross = (2 * (largestSpriteRadius + widestSpriteRim) + tilePixels) / dofSpriteCellSide + 2;
shared uint reaching[mostCellsAcross * mostCellsAcross / 32 + 1];

// The share of a blurred field that lies in front of a sprite, by Chebyshev's bound on the moments of its radius, as in a
// variance shadow map. It is exact for one surface in front of the sprite's own.
float hiddenShare(vec4 mask, float radius) {
    vec2 moments = mask.yz / max(mask.x, 1e-9);
    float behind = max(radius - 0.15 * abs(radius) - moments.x, 0.0);
    float variance = max(moments.y - moments.x * moments.x, 0.0) + square(0.02 * radius);
    return behind * behind / (behind * behind + variance);
}

struct SpriteLight {
    vec3 near;
    vec3 far;
};

void addSprite(ivec2 cell, vec4 nearMask, vec4 farMask, inout SpriteLight sum) {
    vec4 sprite = texelFetch(sprites, ivec3(cell, 0), 0);
    vec2 offset = (vec2(2u * gl_GlobalInvocationID.xy + 1u) - sprite.xy) * sign(sprite.z);
    float at = rimRadius(length(offset), atan(offset.x, 1e-9 - offset.y));
    vec3 light = texelFetch(sprites, ivec3(cell, 1), 0).rgb * bokehDensity(at, abs(sprite.z), sprite.w);
    float radius = sprite.z / momentUnit;
    if (radius < 0.0) sum.near += light * (1.0 - nearMask.x * hiddenShare(nearMask, radius));
    else sum.far += light * (1.0 - hiddenShare(farMask, radius));
}

SpriteLight drawSprites(vec4 nearMask, vec4 farMask) {
    const int threads = dofTileSide * dofTileSide;
    int thread = int(gl_LocalInvocationIndex), reach = int(largestSprite);
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * tilePixels;
    ivec2 first = max(corner - reach, 0) / dofSpriteCellSide;
    ivec2 cells = min((corner + tilePixels - 1 + reach) / dofSpriteCellSide + 1, textureSize(sprites, 0).xy) - first;
    int count = reach > 0 ? cells.x * cells.y : 0, words = (count + 31) / 32;

    for (int word = thread; word < words; word += threads) reaching[word] = 0u;
    barrier();
    for (int i = thread; i < count; i += threads) {
        vec4 sprite = texelFetch(sprites, ivec3(first + ivec2(i % cells.x, i / cells.x), 0), 0);
        float gap = distance(sprite.xy, clamp(sprite.xy, vec2(corner), vec2(corner + tilePixels)));
        if (sprite.z != 0.0 && gap < abs(sprite.z) + sprite.w) atomicOr(reaching[i / 32], 1u << (i % 32));
    }
    barrier();

    SpriteLight sum = SpriteLight(vec3(0), vec3(0));
    for (int word = 0; word < words; ++word) {
        for (uint bits = reaching[word]; bits != 0u; bits &= bits - 1u) {
            int i = 32 * word + findLSB(bits);
            addSprite(first + ivec2(i % cells.x, i / cells.x), nearMask, farMask, sum);
        }
    }
    return sum;
}
