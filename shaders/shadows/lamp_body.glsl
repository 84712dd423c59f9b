// Artists put lights inside glowing bulbs and lanterns, and suns outside glowing domes. Those must let the light by.
#include "shaders/common/view.glsl"
#include "shaders/geometry/instance_boxes.glsl"
#include "shaders/shadows/maps.glsl"

bool surroundsLight(InstanceBox box, ShadowMap map) {
    if (map.kind == parallelMap) return length(box.halfSize) > 0.9 * view.sceneRadius;
    mat3x4 rows = map.mapFromWorld;
    vec3 lamp = mat3(rows) * -vec3(rows[0].w, rows[1].w, rows[2].w);
    return all(lessThanEqual(abs(lamp - box.centre), box.halfSize * 1.01));
}
