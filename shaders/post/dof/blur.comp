// Blurs the near and the far layer of one level, and stacks them with those of the coarser levels, which lie in front of
// the one and behind the other. The first level also draws the sprites.
//
// What a blurred foreground uncovers was never rendered, so it is filled in from around the hole. A pattern or a lamp that
// is wholly hidden stays so.
layout(local_size_x = 8, local_size_y = 8) in;
#include "shaders/post/dof/draw_sprites.glsl"
#include "shaders/post/dof/gather.glsl"

layout(binding = dofCoarserLightSlot) uniform sampler2DArray coarserLights;
layout(binding = dofCoarserMaskSlot) uniform sampler2DArray coarserMasks;
layout(binding = resultSlot) writeonly uniform image2DArray lightImage;
layout(binding = dofMaskImageSlot) writeonly uniform image2DArray maskImage;

Field coarser(int field) {
#ifdef HAS_COARSER
    return fieldAt(coarserLights, coarserMasks, 0.5 * (vec2(gl_GlobalInvocationID.xy) + 0.5), field);
#else
    return noField;
#endif
}

ivec3 texelOf(int field) { return ivec3(gl_GlobalInvocationID.xy, field); }

void store(int index, Field field) {
    imageStore(lightImage, texelOf(index), min(field.light, largestHalf));
    imageStore(maskImage, texelOf(index), field.mask);
}

vec4 colorOf(Field field, vec4 otherwise) { return field.mask.x > 1e-5 ? field.light / field.mask.x : otherwise; }

// Full resolution gets the near field with its opacity, and the other two as plain colours.
void finish(Field near, Field far, Field fill) {
    vec4 farColor = colorOf(far, colorOf(tapField(vec2(0), dofBehindNear), vec4(0)));
    vec4 fillColor = colorOf(fill, colorOf(near, farColor));
    // Where a hole is in the far field, it continues that field's blur and sprites.
    float farInFill = saturate(fill.mask.y / max(fill.mask.x, 1e-5));
    fillColor = mix(fillColor, farColor, farInFill * saturate(4.0 * far.mask.w));
#ifdef SPRITES
    SpriteLight sprites = drawSprites(near.mask, far.mask);
    near.light.rgb += sprites.near;
    farColor.rgb += sprites.far;
    fillColor.rgb += sprites.far * farInFill;
#endif
    store(dofNear, near);
    imageStore(lightImage, texelOf(dofFar), min(farColor, largestHalf));
    imageStore(lightImage, texelOf(dofBehindNear), min(fillColor, largestHalf));
}

void main() {
    vec2 largest = dilatedTile();
    Field farther = coarser(dofFar), fill, unused;
    Field near = blurLayer(dofNear, largest.x, true, 0.1, fill);
    // Where near layers overlap, what shows through them all is what lies behind the last.
    fill = plus(fill, scaled(coarser(dofBehindNear), mix(1.0, 0.01, saturate(50.0 * near.mask.w))));
    near = over(coarser(dofNear), near);
    Field far = blurLayer(dofFar, largest.y, farther.mask.x > 0.0, 1e-3, unused);
    float farCoverage = far.mask.w + farther.mask.w;
    far = over(far, farther);
    far.mask.w = farCoverage;
#ifdef FIRST_LEVEL
    finish(near, far, fill);
#else
    store(dofNear, near);
    store(dofFar, far);
    store(dofBehindNear, fill);
#endif
}
