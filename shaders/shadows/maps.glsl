// The records of all shadow maps.
#include "shaders/shared/shadows.h"

layout(std430, binding = shadowMapsSlot) readonly buffer ShadowMapBlock { ShadowMap shadowMaps[]; };

mat4 clipFromWorldOf(ShadowMap map) {
    mat3x4 rows = map.mapFromWorld;
    vec4 one = vec4(0, 0, 0, 1);
    float scale = map.scale / map.halfSide;
    bool parallel = map.kind == parallelMap;
    return transpose(mat4(rows[0] * scale, rows[1] * -scale, parallel ? one - rows[2] / map.far : one * map.near, parallel ? one : rows[2]));
}
