// The depth of the opaque surfaces, as the pre-pass stored it.
#include "shaders/common/view.glsl"

layout(binding = depthSlot) uniform sampler2D depthTexture;
