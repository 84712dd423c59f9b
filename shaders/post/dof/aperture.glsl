// The shape of bokeh, as it lies on screen behind the focus. In front of the focus it is turned by half a circle.
#include "shaders/post/dof/level.glsl"

// The radius of the aperture whose rim passes through a point. The angle runs clockwise from the top.
float rimRadius(float distance, float angle) {
#ifdef BLADES
    float halfBlade = 0.5 * parameters.bladeAngle;
    return distance * cos(mod(angle - parameters.rotation, parameters.bladeAngle) - halfBlade) / cos(halfBlade);
#else
    return distance;
#endif
}

// The share of a point's light that falls on a unit of area at `at`, a rimRadius(). The rim fades over `rim`.
float bokehDensity(float at, float radius, float rim) {
#ifdef BLADES
    rim /= cos(0.5 * parameters.bladeAngle);  // To be as wide across a blade. That at most doubles it.
#endif
    float inside = saturate((radius - at) / rim + 0.5), area = radius * radius + rim * rim / 12.0;
#ifdef RING
    inside -= saturate((radius * parameters.obstruction - at) / rim + 0.5);
    area = radius * radius;
#endif
    return inside / (pi * parameters.area * area);
}
