// Dispatches that cover only the part of the screen where skin or hair may be.
#include "shaders/shared/characters.h"
#include "shaders/shared/frame.h"

bool holds(Region region, ivec2 pixel) { return all(greaterThanEqual(pixel, region.first)) && all(lessThan(pixel, region.end)); }

bool findPixel(Region region, out ivec2 pixel) {
    pixel = region.first + ivec2(gl_GlobalInvocationID.xy);
    return holds(region, pixel);
}
