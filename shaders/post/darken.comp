// Multiplies a picture's light by a share. For occlusion that is right only where all of the light is ambient.
#include "shaders/common/view.glsl"
#include "shaders/shared/darken.h"
#include "shaders/shared/post.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = colorSlot) uniform sampler2D colorTexture;
layout(binding = darkeningSlot) uniform sampler2D shareTexture;
layout(binding = resultSlot) writeonly uniform image2D result;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(pixel)) return;
    imageStore(result, pixel, texelFetch(colorTexture, pixel, 0) * vec4(texelFetch(shareTexture, pixel, 0).xxx, 1));
}
