// The surface point of a compute shader, rebuilt from the visibility buffer. Derivatives come from the rays of the
// next pixels across and down, as they do in a rasteriser's quad.

// In a long shader NVIDIA's compiler keeps even the loops over three corners, and with them every vertex in memory.
#pragma optionNV(unroll all)
#include "shaders/geometry/vertex.glsl"
#include "shaders/geometry/visibility.glsl"

SurfacePoint pointOn(Element element, ivec2 pixel) {
    Vertex corners[3];
    for (int i = 0; i < 3; ++i) corners[i] = loadVertex(element.instance, element.primitive, element.indices[i]);

    vec2 centre = vec2(pixel) + 0.5;
    Ray ray = worldRay(centre);
    vec3 weights = barycentrics(element, ray);
    Edges edges = edgesOf(element);
    bool clockwise = dot(ray.direction, cross(edges.a, edges.b)) > 0.0;
    bool mirrored = (element.instance.nodeAndFlags & instanceMirrored) != 0u;

    SurfacePoint point;
    point.at = combine(corners, 1.0, keptInside(weights));
    point.dx = combine(corners, 0.0, barycentrics(element, worldRay(centre + vec2(1, 0))) - weights);
    point.dy = combine(corners, 0.0, barycentrics(element, worldRay(centre + vec2(0, 1))) - weights);
    point.frontFacing = clockwise == mirrored || element.primitive.corners < 3u;
    point.material = element.primitive.material;
    point.instance = element.instanceIndex;
    return point;
}

SurfacePoint visiblePoint(ivec2 pixel) { return pointOn(elementAt(pixel), pixel); }
