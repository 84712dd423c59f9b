// Finds where each command's triangles start, by a prefix sum in one workgroup, and empties the queues of tiles.
#define STARTS_ACCESS restrict
#include "shaders/raster/numbering.glsl"

layout(local_size_x = 256) in;
layout(std430, binding = queueLengthsSlot) writeonly buffer LengthBlock { uint queueLengths[]; };

shared uint sums[gl_WorkGroupSize.x];

uint trianglesOf(uint command) { return commands[command].indexCount / 3u * commands[command].instanceCount; }

void main() {
    uint thread = gl_LocalInvocationID.x;
    uint total = counts.chunks * counts.views;
    uint first = total * thread / gl_WorkGroupSize.x, end = total * (thread + 1u) / gl_WorkGroupSize.x;
    uint own = 0u;
    for (uint command = first; command < end; ++command) own += trianglesOf(command);

    uint sum = own;
    for (uint step = 1u; step < gl_WorkGroupSize.x; step *= 2u) {
        sums[thread] = sum;
        barrier();
        if (thread >= step) sum += sums[thread - step];
        barrier();
    }
    if (thread == gl_WorkGroupSize.x - 1u) starts[total] = sum;
    sum -= own;
    for (uint command = first; command < end; ++command) {
        starts[command] = sum;
        sum += trianglesOf(command);
    }
    for (uint i = thread; i < queueLengths.length(); i += gl_WorkGroupSize.x) queueLengths[i] = 0u;
}
