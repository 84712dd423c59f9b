// Steps of a bitonic sort (Batcher 1968) that puts the farthest puff first. A dispatch runs on for as long as the pairs
// that it compares stay within one workgroup.
#include "shaders/shared/particles.h"

layout(local_size_x = sortGroupSize) in;
layout(location = sortStepsLocation) uniform uvec3 steps;  // The first one's span and stride, and their number.
layout(std430, binding = particleOrderSlot) coherent buffer OrderBlock { uvec2 order[]; };

void main() {
    uint thread = gl_GlobalInvocationID.x, span = steps.x, stride = steps.y;
    for (uint i = 0u; i < steps.z; ++i) {
        uint low = 2u * thread - (thread & (stride - 1u));
        uvec2 a = order[low], b = order[low + stride];
        bool inOrder = a.x != b.x ? a.x > b.x : a.y < b.y;
        if (inOrder != ((low & span) == 0u)) {
            order[low] = b;
            order[low + stride] = a;
        }
        memoryBarrierBuffer();
        barrier();
        if (stride == 1u) span *= 2u;
        stride = stride == 1u ? span / 2u : stride / 2u;
    }
}
