// Reads the visibility buffer (Burns and Hunt 2013): finds a pixel's element again, and where its ray meets it.
#include "shaders/common/math.glsl"
#include "shaders/common/depth.glsl"
#include "shaders/geometry/scene.glsl"

layout(binding = visibilitySlot) uniform usampler2D visibilityTexture;  // Undefined where nothing is hit.

bool isCovered(ivec2 pixel) { return texelFetch(depthTexture, pixel, 0).x > 0.0; }
uint instanceAt(ivec2 pixel) { return texelFetch(visibilityTexture, pixel, 0).x; }

// A triangle. Lines and points repeat their last corner.
struct Element {
    uint instanceIndex;
    Instance instance;
    Primitive primitive;
    uvec3 indices;
    mat3 corners;  // World positions.
};

// From an instance, and the number of one of its elements.
Element elementOf(uvec2 visible) {
    Element element;
    element.instanceIndex = visible.x;
    element.instance = instances[visible.x];
    element.primitive = primitives[element.instance.primitive];
    uint first = element.primitive.firstIndex + visible.y * element.primitive.corners;
    for (uint i = 0u; i < 3u; ++i) {
        element.indices[i] = texelFetch(indices, int(first + min(i, element.primitive.corners - 1u))).x;
        element.corners[i] = worldPosition(element.instance, element.indices[i]);
    }
    return element;
}

Element elementAt(ivec2 pixel) { return elementOf(texelFetch(visibilityTexture, pixel, 0).xy); }

// Edges and normal are scaled to about unit length, so that products of them stay in range at any size of scene.
struct Edges {
    vec3 a;
    vec3 b;
    float scale;
};

Edges edgesOf(Element element) {
    vec3 a = element.corners[1] - element.corners[0];
    vec3 b = element.corners[2] - element.corners[0];
    float scale = 1.0 / max(maxOf(abs(a) + abs(b)), 1e-30);
    return Edges(a * scale, b * scale, scale);
}

// The weights of the corners where a ray meets a triangle's plane, or comes closest to a line.
vec3 barycentrics(Element element, Ray ray) {
    Edges edges = edgesOf(element);
    vec3 moment = cross(ray.origin - element.corners[0], ray.direction) * edges.scale;
    vec2 weights;
    if (element.primitive.corners == 3u) {
        float facing = dot(ray.direction, cross(edges.a, edges.b));
        weights = vec2(-dot(edges.b, moment), dot(edges.a, moment)) / (facing == 0.0 ? 1.0 : facing);
    } else {
        vec3 across = cross(edges.a, ray.direction);
        weights = vec2(dot(moment, across) / max(dot(across, across), 1e-30), 0);
    }
    return vec3(1.0 - weights.x - weights.y, weights);
}

// The rasteriser snaps corners to a grid, so a ray can just miss a sliver that covers its pixel.
vec3 keptInside(vec3 weights) {
    weights = clamp(weights, 0.0, 1e6);
    return weights / (weights.x + weights.y + weights.z);
}

// What the velocity buffer holds for the point where a ray meets an element.
vec4 velocityOn(Element element, Ray ray, vec3 position) {
    mat3 moved;
    for (int i = 0; i < 3; ++i) moved[i] = element.corners[i] - previousWorldPosition(element.instance, element.indices[i]);
    vec3 velocity = velocityOf(position, position - moved * keptInside(barycentrics(element, ray)));
    return vec4(velocity, distance(velocity.xy, velocityOf(position, position).xy));
}
