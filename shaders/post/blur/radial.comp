// Radial blur: the mean of the picture at several zooms about one point, as many larger as smaller. Streaks longer
// than the square of the tap count, in pixels, break into dots.
#include "shaders/post/blur/source.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { RadialBlurParameters parameters; };

#ifndef TAPS
#define TAPS 1
#endif

void main() {
    ivec2 pixel;
    if (!findPixel(pixel)) return;
    vec2 position = vec2(pixel) + 0.5;
    vec2 stride = (position - parameters.centre) * parameters.step;
    vec4 sum = vec4(0);
    for (int i = 0; i < TAPS; ++i) {
        sum += mirroredTap(position + stride * (float(i) - 0.5 * float(TAPS - 1)), vec2(imageSize(result)));
    }
    imageStore(result, pixel, sum / float(TAPS));
}
