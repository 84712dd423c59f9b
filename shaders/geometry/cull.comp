// What the camera sees: instances in its frustum, narrowed to the portals through which their zones show.
#include "shaders/common/math.glsl"
#include "shaders/common/view.glsl"
#include "shaders/geometry/cull.glsl"
#include "shaders/shared/lights.h"

layout(std140, binding = parametersSlot) uniform Parameters { uint unwantedFlags; };
layout(std140, binding = zoneSightSlot) uniform ZoneSightBlock { ZoneSight sight; };

vec4 joined(vec4 a, vec4 b) { return vec4(min(a.xy, b.xy), max(a.zw, b.zw)); }

// Around the windows of all the zones that a box touches.
vec4 windowOf(InstanceBox box) {
    vec4 window = vec4(2, 2, -2, -2);
    bool enclosed = false;
    for (uint zone = 0u; zone < sight.zoneCount; ++zone) {
        mat3x4 rows = sight.boxFromWorld[zone];
        vec3 away = abs(vec4(box.centre, 1) * rows);
        vec3 reach = box.halfSize * mat3(abs(rows[0].xyz), abs(rows[1].xyz), abs(rows[2].xyz));
        if (maxOf(away - reach) <= 1.0 + zoneMargin) window = joined(window, sight.windows[zone]);
        enclosed = enclosed || maxOf(away + reach) < 1.0 - zoneMargin;
    }
    return enclosed ? window : joined(window, sight.windows[outsideZone]);
}

bool keeps(uint viewIndex, uint instance, InstanceBox box) {
    if ((instances[instance].nodeAndFlags & unwantedFlags) != 0u) return false;
    vec4 window = windowOf(box);
    vec2 margin = 4.0 / vec2(view.size);  // Points are wider than their boxes.
    return window.x <= window.z && reachesOver(box, view.clipPlane) &&
           isInFrustum(box, view.clipFromWorld, window + vec4(-margin, margin));
}
