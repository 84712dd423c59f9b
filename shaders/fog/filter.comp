// Blends each froxel with what the last frame had at its place, clamped to its neighbours in 3D (Marchalot 2018), so
// that a lamp that moves or goes out leaves no trail.
#include "shaders/fog/fog.glsl"

layout(local_size_x = 8, local_size_y = 4, local_size_z = 4) in;
layout(binding = froxelsSlot) uniform sampler3D froxels;
layout(binding = pastFroxelsSlot) uniform sampler3D pastFroxels;
layout(binding = resultSlot) writeonly uniform image3D result;

const float memory = 0.85;

vec3 pastPlaceOf(ivec3 cell) {
    Ray ray = worldRay((vec2(cell.xy) + 0.5) / vec2(fog.cells.xy) * vec2(view.size) - view.jitter);
    vec4 position = vec4(ray.origin + normalize(ray.direction) * shellStart(float(cell.z) + 0.5), 1);
    vec4 clip = view.previousClipFromWorld * position;
    float distance = isOrthographic() ? dot(view.previousDepthFromWorld, position) : distance(position.xyz, fog.previousEye);
    return clip.w > 0.0 ? vec3(clip.xy / clip.w * vec2(0.5, -0.5) + 0.5, shellAt(max(distance, 0.0)) / float(fog.cells.z)) : vec3(-1);
}

void main() {
    ivec3 cell = ivec3(gl_GlobalInvocationID);
    if (any(greaterThanEqual(cell, ivec3(fog.cells)))) return;
    vec4 current = texelFetch(froxels, cell, 0);
    vec3 place = pastPlaceOf(cell);
    if (place == clamp(place, 0.0, 1.0)) {
        vec4 low = current, high = current;
        for (int i = 0; i < 6; ++i) {
            ivec3 step = ivec3(equal(ivec3(i >> 1), ivec3(0, 1, 2))) * (2 * (i & 1) - 1);
            vec4 neighbour = texelFetch(froxels, clamp(cell + step, ivec3(0), ivec3(fog.cells) - 1), 0);
            low = min(low, neighbour);
            high = max(high, neighbour);
        }
        current = mix(current, clamp(textureLod(pastFroxels, place, 0.0), low, high), memory);
    }
    imageStore(result, cell, current);
}
