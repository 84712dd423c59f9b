// What mesh.vert hands to fragment shaders. Define VARYING as `out` or `in` first.
#include "shaders/geometry/vertex.glsl"

VARYING vec3 varyingPosition;
VARYING vec3 varyingPreviousPosition;
VARYING vec3 varyingNormal;
VARYING vec4 varyingTangent;
VARYING vec4 varyingColor;
VARYING vec2 varyingUv[UV_SETS];
flat VARYING uint varyingInstance;
flat VARYING uint varyingFirstElement;  // Of the draw, from which gl_PrimitiveID counts.
flat VARYING uint varyingMaterial;
