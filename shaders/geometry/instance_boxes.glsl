// The world box of each instance, and its test against a view.
#include "shaders/geometry/scene.glsl"

layout(std430, binding = instanceBoxesSlot) readonly buffer InstanceBoxBlock { InstanceBox instanceBoxes[]; };

bool reachesOver(InstanceBox box, vec4 plane) {
    return dot(plane, vec4(box.centre, 1)) + dot(abs(plane.xyz), box.halfSize * 1.001 + abs(box.centre) * 1e-6) >= 0.0;
}

// `window` is the least and greatest x and y over w.
bool isInFrustum(InstanceBox box, mat4 clipFromWorld, vec4 window) {
    mat4 clip = transpose(clipFromWorld);
    return reachesOver(box, clip[0] - window.x * clip[3]) && reachesOver(box, window.z * clip[3] - clip[0]) &&
           reachesOver(box, clip[1] - window.y * clip[3]) && reachesOver(box, window.w * clip[3] - clip[1]) &&
           reachesOver(box, clip[2]) && reachesOver(box, clip[3] - clip[2]);
}
