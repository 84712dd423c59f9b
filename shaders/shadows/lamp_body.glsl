// Artists put lights inside bulbs and glowing lanterns, and suns outside glowing domes. Those must let the light by.
#include "shaders/common/view.glsl"
#include "shaders/geometry/instance_boxes.glsl"
#include "shaders/shadows/maps.glsl"

bool holds(InstanceBox box, vec3 point) { return all(lessThanEqual(abs(point - box.centre), box.halfSize * 1.01)); }

// Too small for a room.
bool isBulbSized(InstanceBox box) { return maxOf(box.halfSize) < min(0.35, 0.1 * view.sceneRadius); }

bool surroundsLight(InstanceBox box, ShadowMap map) {
    if (map.kind == parallelMap) return length(box.halfSize) > 0.9 * view.sceneRadius && holds(box, view.worldFromView[3].xyz);
    mat3x4 rows = map.mapFromWorld;
    return holds(box, mat3(rows) * -vec3(rows[0].w, rows[1].w, rows[2].w));
}
