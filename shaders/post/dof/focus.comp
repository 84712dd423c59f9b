// Auto-focus: the view depth that is sharp, in one texel. It eases towards its target in dioptres, in which blur is
// linear, so a pull from the horizon takes as long as one across a table. It cannot see blended surfaces.
#include "shaders/post/neighbours.glsl"
#include "shaders/shared/dof.h"

layout(local_size_x = 1) in;
layout(std140, binding = parametersSlot) uniform Parameters { FocusParameters parameters; };
layout(binding = depthSlot) uniform sampler2D depthTexture;
layout(binding = dofFocusSlot) uniform sampler2D previousFocus;
layout(binding = resultSlot) writeonly uniform image2D result;

// Of the nearest surface around the point, so that jitter does not throw the focus off an edge.
float depthAtPoint() {
    float stored = depthsAround(depthTexture, min(ivec2(parameters.point), view.size - 1)).nearest;
    return stored > 0.0 ? viewDepth(stored) : 0.0;
}

void main() {
    float focus = parameters.initial > 0.0 ? parameters.initial : texelFetch(previousFocus, ivec2(0), 0).x;
    float target = parameters.onPoint != 0u ? depthAtPoint() : parameters.subject;
    if (target > 0.0) focus = 1.0 / ((1.0 - parameters.adaptation) / focus + parameters.adaptation / target);
    imageStore(result, ivec2(0), vec4(focus));
}
