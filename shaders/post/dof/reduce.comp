// From the fields of one level to those of the next, through a tent filter. A box would make moving lights jump from texel
// to texel.
#include "shaders/post/dof/sources.glsl"

layout(binding = dofLightSlot) uniform sampler2DArray finerLights;
layout(binding = dofMaskSlot) uniform sampler2DArray finerMasks;

void main() {
    beginTile();
    for (int tap = 0; tap < 4; ++tap) {
        vec2 place = vec2(2u * gl_GlobalInvocationID.xy + 1u) + 1.5 * vec2(tap & 1, tap >> 1) - 0.75;
        for (int side = dofNear; side <= dofFar; ++side) {
            Field field = fieldAt(finerLights, finerMasks, place, side + dofNearer);
            float radius = radiusOf(side, field.mask.y / max(field.mask.x, 1e-9), 0.5 * parameters.texelSide);
            deposit(side, 0.25 * field.light, 0.25 * field.mask.x, radius);
        }
        // The finer level's near layer lies behind this one's.
        Field near = fieldAt(finerLights, finerMasks, place, dofNear);
        near.mask.y = 0.0;
        Field behind = plus(near, fieldAt(finerLights, finerMasks, place, dofBehindNear));
        fields[dofBehindNear] = plus(fields[dofBehindNear], scaled(behind, 0.25));
    }
    finishTile();
}
