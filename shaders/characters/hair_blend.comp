// Lays the sums of hair's back and front faces over the picture. Back faces are usually the farther, but cards are
// wound every way, so their mean depths decide.
#include "shaders/characters/region.glsl"
#include "shaders/common/math.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { Region region; };
layout(binding = backHairColorSlot) uniform sampler2D backColor;
layout(binding = backHairCoverSlot) uniform sampler2D backCover;
layout(binding = frontHairColorSlot) uniform sampler2D frontColor;
layout(binding = frontHairCoverSlot) uniform sampler2D frontCover;
layout(rgba16f, binding = resultSlot) uniform image2D result;

struct Faces {
    vec4 color;   // Premultiplied.
    float depth;  // As stored, so greater is nearer.
};

Faces facesAt(sampler2D colors, sampler2D covers, ivec2 pixel) {
    vec4 sum = min(texelFetch(colors, pixel, 0), largestHalf);
    vec2 cover = texelFetch(covers, pixel, 0).xy;
    float alphas = max(sum.a, 1e-6);
    return Faces(vec4(sum.rgb / alphas, 1) * (1.0 - exp(-cover.x)), cover.y / alphas);
}

vec4 over(vec4 near, vec4 far) { return near + (1.0 - near.a) * far; }

void main() {
    ivec2 pixel;
    if (!findPixel(region, pixel)) return;
    Faces back = facesAt(backColor, backCover, pixel), front = facesAt(frontColor, frontCover, pixel);
    vec4 hair = back.depth > front.depth ? over(back.color, front.color) : over(front.color, back.color);
    if (hair.a > 0.0) imageStore(result, pixel, min(over(hair, imageLoad(result, pixel)), largestHalf));
}
