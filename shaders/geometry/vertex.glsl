// A vertex in world space, with the attributes that the material's features ask for.
#include "shaders/common/math.glsl"
#include "shaders/geometry/packing.glsl"
#include "shaders/geometry/scene.glsl"
#include "shaders/shading/features.glsl"

struct Vertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    vec4 color;
    vec2 uv[UV_SETS];
};

Vertex loadVertex(Instance instance, Primitive primitive, uint index) {
    mat3 worldFromMesh = transpose(mat3(instance.worldFromMesh));
    int slot = int(instance.firstVertex + index);

    Vertex vertex;
    vertex.position = worldPosition(instance, index);
    vertex.normal = safeNormalize(normalTransform(worldFromMesh) * unpackDirection(texelFetch(vertices, slot).w));
    vertex.tangent = vec4(0);
    if (has(featureTangents)) {
        vec4 tangent = unpackTangent(texelFetch(tangents, slot).x);
        bool mirrored = (instance.nodeAndFlags & instanceMirrored) != 0u;
        vertex.tangent = vec4(safeNormalize(worldFromMesh * tangent.xyz), mirrored ? -tangent.w : tangent.w);
    }
    vertex.color = has(featureVertexColors) ? texelFetch(colors, int(primitive.firstColor + index)) : vec4(1);
    for (uint set = 0u; set < UV_SETS; ++set) {
        int uvSlot = int(primitive.firstUv + set * primitive.vertexCount + index);
        vertex.uv[set] = set < primitive.uvSetCount ? texelFetch(uvs, uvSlot).xy : vec2(0);
    }
    return vertex;
}

// `base` times the first corner, plus the weighted differences to the other two.
Vertex combine(Vertex v[3], float base, vec3 weights) {
#define COMBINE(field) (base * v[0].field + weights.y * (v[1].field - v[0].field) + weights.z * (v[2].field - v[0].field))
    Vertex result;
    result.position = COMBINE(position);
    result.normal = COMBINE(normal);
    result.tangent = COMBINE(tangent);
    result.color = COMBINE(color);
    for (int set = 0; set < UV_SETS; ++set) result.uv[set] = COMBINE(uv[set]);
    return result;
}

// A point on a surface, with how it changes from one pixel to the next.
struct SurfacePoint {
    Vertex at;
    Vertex dx;
    Vertex dy;
    bool frontFacing;
    uint material;
    uint instance;
};
