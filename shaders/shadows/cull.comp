// What casts into each of the shadow maps that a pass draws.
#include "shaders/geometry/cull.glsl"
#include "shaders/shadows/lamp_body.glsl"
#include "shaders/shared/material.h"

layout(std140, binding = parametersSlot) uniform Parameters { DrawnMaps drawn; };
layout(std430, binding = materialsSlot) readonly buffer MaterialBlock { Material materials[]; };

bool keeps(uint viewIndex, uint instance, InstanceBox box) {
    ShadowMap map = shadowMaps[drawn.indices[viewIndex / 4u][viewIndex % 4u]];
    InstanceBox whole = instanceBoxes[instance];
    Primitive primitive = primitives[instances[instance].primitive];
    if (map.kind == unusedMap || (instances[instance].nodeAndFlags & instanceHidden) != 0u) return false;
    bool mayBeLamp = materials[primitive.material].glows != 0u || (primitive.closed != 0u && isBulbSized(whole));
    if (mayBeLamp && surroundsLight(whole, map)) return false;
    return isInFrustum(box, clipFromWorldOf(map), vec4(-1, -1, 1, 1)) && reachesOver(box, vec4(0, 0, 0, map.far) - map.mapFromWorld[2]);
}
