// The vertex shader of every mesh pass. The linker drops whatever a pass's fragment shader does not read.
#extension GL_ARB_shader_draw_parameters : require
#define VARYING out
#include "shaders/common/view.glsl"
#include "shaders/geometry/varyings.glsl"

layout(std430, binding = drawnInstancesSlot) readonly buffer DrawnBlock { DrawnInstance drawnInstances[]; };

#ifdef SHADOW_MAP
#include "shaders/shadows/maps.glsl"
layout(location = shadowMapLocation) uniform uint drawnMap;
#endif

invariant gl_Position;  // Shading tests for equality with the depth pre-pass.

void main() {
    DrawnInstance drawn = drawnInstances[gl_BaseInstanceARB + gl_InstanceID];
    varyingInstance = drawn.instance;
    varyingFirstElement = drawn.firstElement;
    Instance instance = instances[varyingInstance];
    Primitive primitive = primitives[instance.primitive];
    Vertex vertex = loadVertex(instance, primitive, uint(gl_VertexID));

#ifdef SHADOW_MAP
    gl_Position = clipFromWorldOf(shadowMaps[drawnMap]) * vec4(vertex.position, 1);
#else
    gl_Position = view.clipFromWorld * vec4(vertex.position, 1);
#endif
    varyingPosition = vertex.position;
    varyingPreviousPosition = previousWorldPosition(instance, uint(gl_VertexID));
    varyingNormal = vertex.normal;
    varyingTangent = vertex.tangent;
    varyingColor = vertex.color;
    varyingUv = vertex.uv;
    varyingMaterial = primitive.material;
}
