// Culling. A workgroup tests one chunk of instances for one view, and writes the command that draws the survivors.
// They keep their order, so that surfaces at equal depth resolve the same way in every run.
#include "shaders/geometry/instance_boxes.glsl"
#include "shaders/shared/frame.h"

layout(local_size_x = chunkSize) in;
#include "shaders/common/dispatch.glsl"

layout(std140, binding = cullCountsSlot) uniform CullCountsBlock { CullCounts counts; };
layout(std430, binding = chunksSlot) readonly buffer ChunkBlock { Chunk chunks[]; };
layout(std430, binding = candidatesSlot) readonly buffer CandidateBlock { uint candidates[]; };
layout(std430, binding = drawnInstancesSlot) writeonly buffer DrawnBlock { DrawnInstance drawnInstances[]; };
layout(std430, binding = drawCommandsSlot) writeonly buffer CommandBlock { DrawCommand commands[]; };

shared uint survivors[2];  // A bit for each thread.

// For the including shader to define. The box holds what the chunk draws of the instance.
bool keeps(uint viewIndex, uint instance, InstanceBox box);

InstanceBox boxOf(Chunk chunk, uint instance) {
    if (chunk.isStretch == 0u) return instanceBoxes[instance];
    mat3x4 rows = instances[instance].worldFromMesh;
    vec3 halfSize = chunk.halfSize + abs(chunk.centre) * 1e-6;  // A mesh may lie far from its own origin.
    return InstanceBox(vec4(chunk.centre, 1) * rows, 0.0, halfSize * mat3(abs(rows[0].xyz), abs(rows[1].xyz), abs(rows[2].xyz)), 0.0);
}

void main() {
    uint thread = gl_LocalInvocationID.x;
    uint viewIndex = linearGroup() / counts.chunks;
    Chunk chunk = chunks[linearGroup() % counts.chunks];
    if (viewIndex >= counts.views) chunk.count = 0u;
    if (thread < 2u) survivors[thread] = 0u;
    barrier();

    uint instance = thread < chunk.count ? candidates[chunk.first + thread] : 0u;
    bool survives = thread < chunk.count && keeps(viewIndex, instance, boxOf(chunk, instance));
    uint bit = 1u << (thread & 31u);
    if (survives) atomicOr(survivors[thread >> 5], bit);
    barrier();

    uint first = viewIndex * counts.places + chunk.firstPlace;
    if (survives) {
        int rank = bitCount(survivors[thread >> 5] & (bit - 1u)) + (thread >= 32u ? bitCount(survivors[0]) : 0);
        drawnInstances[first + uint(rank)] = DrawnInstance(instance, chunk.firstElement);
    }
    if (thread == 0u && chunk.count > 0u) {
        Primitive primitive = primitives[instances[instance].primitive];
        uint count = uint(bitCount(survivors[0]) + bitCount(survivors[1]));
        commands[linearGroup()] = DrawCommand(chunk.elementCount * primitive.corners, count, primitive.firstIndex + chunk.firstElement * primitive.corners, 0, first);
    }
}
