// The surface point of a fragment shader, from the rasteriser's interpolation.
#define VARYING in
#define HAS_QUADS
#include "shaders/common/view.glsl"
#include "shaders/geometry/varyings.glsl"

SurfacePoint rasterisedPoint() {
    SurfacePoint point;
    point.at = Vertex(varyingPosition, varyingNormal, varyingTangent, varyingColor, varyingUv);
    point.dx = point.dy = point.at;
    point.dx.position = dFdx(varyingPosition);
    point.dy.position = dFdy(varyingPosition);
    point.dx.normal = dFdx(varyingNormal);
    point.dy.normal = dFdy(varyingNormal);
    for (int set = 0; set < UV_SETS; ++set) {
        point.dx.uv[set] = dFdx(varyingUv[set]);
        point.dy.uv[set] = dFdy(varyingUv[set]);
    }
    point.frontFacing = gl_FrontFacing;
    point.material = varyingMaterial;
    point.instance = varyingInstance;
    return point;
}
