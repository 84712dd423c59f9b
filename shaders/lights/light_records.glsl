// The records of lights and boxes. A GPU hands one read of a storage block to a whole wave, where it would fetch a texel
// for each lane. llvmpipe is the other way round.
#include "shaders/shared/lights.h"

#ifdef SOFTWARE
layout(binding = lightsSlot) uniform usamplerBuffer recordTexels;
uvec4 recordBits(uint index, int part) { return texelFetch(recordTexels, 4 * int(index) + part); }
#else
layout(std430, binding = lightsStorageSlot) restrict readonly buffer RecordBlock { uvec4 recordTexels[]; };
uvec4 recordBits(uint index, int part) { return recordTexels[4 * int(index) + part]; }
#endif

vec4 recordFloats(uint index, int part) { return uintBitsToFloat(recordBits(index, part)); }

Light loadLight(uint index) {
    vec4 a = recordFloats(index, 0), b = recordFloats(index, 1), c = recordFloats(index, 2);
    uvec4 d = recordBits(index, 3);
    return Light(a.xyz, a.w, b.xyz, b.w, c.xyz, c.w, d.x, d.y, d.z, d.w);
}

BoxRecord loadBox(uint index) {
    uvec4 d = recordBits(index, 3);
    return BoxRecord(mat3x4(recordFloats(index, 0), recordFloats(index, 1), recordFloats(index, 2)), d.xyz, uintBitsToFloat(d.w));
}

vec3 pointInBox(BoxRecord box, vec3 world) { return vec4(world, 1) * box.boxFromWorld; }
vec3 stepInBox(BoxRecord box, vec3 world) { return world * mat3(box.boxFromWorld); }
vec3 centreOf(BoxRecord box) { return -pointInBox(box, vec3(0)) * inverse(mat3(box.boxFromWorld)); }
