// One level of the pyramid that refracting surfaces look into: colour, and stored depth, whose mean is that of 1 / z.
#include "shaders/common/view.glsl"
#include "shaders/shared/transparency.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { int level; };
layout(binding = backdropSlot) uniform sampler2D finerColor;
layout(binding = backdropDepthSlot) uniform sampler2D finerDepth;
layout(binding = resultSlot) writeonly uniform image2D color;
layout(binding = backdropDepthImageSlot) writeonly uniform image2D depth;

// Four bilinear taps give the weights 1 3 3 1 along each axis.
vec4 halved(sampler2D finer, vec2 uv) {
    vec2 reach = 0.75 / vec2(textureSize(finer, level - 1));
    vec4 sum = vec4(0);
    for (int tap = 0; tap < 4; ++tap) sum += textureLod(finer, uv + reach * vec2(2 * (tap & 1) - 1, (tap & 2) - 1), float(level - 1));
    return 0.25 * sum;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy), size = max(view.size >> level, 1);
    if (any(greaterThanEqual(texel, size))) return;
#ifdef FINEST
    // The gaps of a checkerboard take the square beside them.
    int side = int(view.checkerSide);
    ivec2 source = isShaded(texel) ? texel : ivec2(min(texel.x + (texel.x < side ? side : -side), size.x - 1), texel.y);
    vec4 value = texelFetch(finerColor, source, 0);
    imageStore(color, texel, isFinite(value) ? value : vec4(0));
    imageStore(depth, texel, texelFetch(finerDepth, source, 0));
#else
    vec2 uv = (vec2(texel) + 0.5) / vec2(size);
    imageStore(color, texel, halved(finerColor, uv));
    imageStore(depth, texel, halved(finerDepth, uv));
#endif
}
