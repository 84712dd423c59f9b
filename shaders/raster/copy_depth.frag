// Copies the rasteriser's depth into a depth buffer, for the passes that draw with hardware after it.
#include "shaders/shared/raster.h"

layout(binding = rasterDepthSlot) uniform sampler2D depths;

void main() { gl_FragDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x; }
