// The compute path: the same shading as forward.frag, from the visibility buffer. No triangle is rasterised twice and
// no lane idles in a quad, which matters most on GPUs with little graphics hardware.
#define TARGET(slot, name) layout(binding = slot) writeonly uniform image2D name
#define STORE(name, value) imageStore(name, pixel, value)
#include "shaders/geometry/visible_point.glsl"
#include "shaders/shading/batch_pixel.glsl"
#include "shaders/shading/opaque_targets.glsl"

void main() {
    ivec2 pixel;
    if (findBatchPixel(pixel)) storeOpaque(pixel, shade(visiblePoint(pixel), pixel));
}
