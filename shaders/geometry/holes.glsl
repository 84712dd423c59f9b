// Where the camera sees through an opaque surface: at a mask's holes, and behind a mirror.
#include "shaders/shading/material.glsl"

// The map and the place in it are for shadows/holes.glsl, which takes this file's place.
bool isHole(SurfacePoint point, uint mapIndex, ivec2 place) {
#ifdef ALPHA_MASK
    if (baseColorAt(point).a < materials[point.material].alphaCutoff) return true;
#endif
#ifdef CLIPPED
    if (isClipped(point.at.position)) return true;
#endif
    return false;
}
