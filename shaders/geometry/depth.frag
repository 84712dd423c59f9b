// The depth pre-pass. With VISIBILITY it also records which element of which instance each pixel sees, from which
// later compute passes rebuild motion, normals and, on the compute path, the whole surface.
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/geometry/holes.glsl"

layout(location = 0) out uvec2 visible;

void main() {
#ifdef HOLES
    if (isHole(rasterisedPoint(), 0u, ivec2(0))) discard;
#endif
#ifdef VISIBILITY
    visible = uvec2(varyingInstance, varyingFirstElement + gl_PrimitiveID);
#endif
}
