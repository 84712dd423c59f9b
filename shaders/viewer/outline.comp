// Draws a line around the pixels whose node or material is selected, into a picture that is otherwise clear.
// Blended surfaces have no ids, and so get no line.
#include "shaders/shared/outline.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = outlineSlot) uniform Parameters { Outline outline; };
layout(binding = outlineSlot) uniform sampler2D ids;
layout(std430, binding = outlineSlot) readonly buffer Selected { uint selected[]; };  // By id.
layout(binding = outlineSlot) writeonly uniform image2D result;

bool isSelected(ivec2 pixel) {
    vec4 id = texelFetch(ids, clamp(pixel, ivec2(0), textureSize(ids, 0) - 1), 0);
    return selected[uint(id[outline.channel])] != 0u;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(result)))) return;
    ivec2 reach = ivec2(outline.width, 0);
    bool beside = isSelected(pixel + reach) || isSelected(pixel - reach) || isSelected(pixel + reach.yx) ||
                  isSelected(pixel - reach.yx);
    imageStore(result, pixel, vec4(outline.color.rgb, float(beside && !isSelected(pixel))));
}
