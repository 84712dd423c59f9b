// Sorts what falls into one texel into the fields of its level, and flattens each tile to its largest radii.
//
// The mask of a near or far field holds its radius in texels, that of a field for coarser levels its nearness, and that
// of the field behind the near one how much of it is far.
#include "shaders/post/dof/level.glsl"

layout(local_size_x = dofTileSide, local_size_y = dofTileSide) in;
layout(binding = resultSlot) writeonly uniform image2DArray lightImage;
layout(binding = dofMaskImageSlot) writeonly uniform image2DArray maskImage;
layout(binding = dofTilesImageSlot) writeonly uniform image2D tilesImage;

Field fields[dofSourceFields] = {noField, noField, noField, noField, noField};
vec3 largest = vec3(0);  // Near, far and sharp.
shared uint tileLargest[3];

// Resampling blurs too, so the kernel is made smaller by as much.
float kernelRadius(float radius) { return sqrt(max(square(radius / parameters.texelSide) - parameters.softening, 0.36)); }

// Surfaces that share a texel pass on one radius. The mean would put their outline into a layer between the two, where it
// would show, so a power mean leans towards the nearer. These radii have no sign.
float leaning(int side) { return side == dofNear ? 3.0 : -3.0; }
float nearnessOf(int side, float radius, float texelSide) { return min(pow(max(radius / (16.0 * texelSide), 0.1), leaning(side)), largestHalf); }
float radiusOf(int side, float nearness, float texelSide) { return 16.0 * texelSide * pow(max(nearness, 1e-6), 1.0 / leaning(side)); }

void deposit(int side, vec4 light, float coverage, float radius) {
    float passed = shareBeyond(parameters.border, radius), kernel = min(kernelRadius(radius), parameters.reach);
    float nearness = nearnessOf(side, radius, parameters.texelSide);
    fields[side] = plus(fields[side], scaled(Field(light, coverage * vec4(1, kernel, 0, 0)), 1.0 - passed));
    fields[side + dofNearer] = plus(fields[side + dofNearer], scaled(Field(light, coverage * vec4(1, nearness, 0, 0)), passed));
    if (coverage > 0.0 && passed < 1.0) largest[side] = max(largest[side], kernel);
}

void beginTile() {
    if (gl_LocalInvocationIndex < 3u) tileLargest[gl_LocalInvocationIndex] = 0u;
    barrier();
}

void finishTile() {
    for (int field = 0; field < dofSourceFields; ++field) {
        imageStore(lightImage, ivec3(gl_GlobalInvocationID.xy, field), fields[field].light);
        imageStore(maskImage, ivec3(gl_GlobalInvocationID.xy, field), fields[field].mask);
    }
    // Positive floats sort as their bits do.
    for (int i = 0; i < 3; ++i) {
        if (largest[i] > 0.0) atomicMax(tileLargest[i], floatBitsToUint(largest[i]));
    }
    barrier();
    vec3 radii = uintBitsToFloat(uvec3(tileLargest[0], tileLargest[1], tileLargest[2]));
    if (gl_LocalInvocationIndex == 0u) imageStore(tilesImage, ivec2(gl_WorkGroupID.xy), vec4(radii, 0));
}
