// Lays each pixel's layers over the picture, from back to front, and stops at the nearest one that refracts. Once the
// picture so far has become the backdrop, REFRACT goes on from there. Any deeper layer tints without bending.
#include "shaders/reflections/surroundings.glsl"
#include "shaders/transparency/refraction.glsl"
#include "shaders/transparency/tail.glsl"
#include "shaders/transparency/tile_lists.glsl"

layout(binding = tailLightSlot) uniform sampler2D tailLight;
layout(binding = tailDepthSlot) uniform sampler2D tailDepth;
layout(rgba16f, binding = resultSlot) uniform image2D colorImage;

// One alpha cannot tint a background that is added later. So that background shows as far as every channel passes, and
// `standIn` takes its place for the channels that pass more.
vec4 over(Layer layer, vec4 behind, vec3 standIn) {
    vec3 passed = transmittanceOf(layer);
    float clear = -maxOf(-passed), open = 1.0 - behind.a;
    return vec4(layer.radiance + passed * behind.rgb + (passed - clear) * open * standIn, 1.0 - clear * open);
}

void main() {
    ivec2 pixel = listedPixel(0u);
    uint head = headAt(pixel);
    if (head == 0u) return;
    vec3 ahead = environmentDirection(worldRay(vec2(pixel) + 0.5).direction);
    vec3 standIn = storedColor(environment.scale * textureLod(reflectionCube, ahead, 0.5 * float(reflectionLevels)).rgb);
    vec4 color = imageLoad(colorImage, pixel);
    int refracting = firstRefracting(head);
#ifdef REFRACT
    if (refracting < 0) return;
    Layer glass = loadLayer(ivec3(pixel, refracting));
    color = mix(color, over(Layer(vec3(0), 1.0, glass.tint), refracted(pixel), standIn), glass.coverage) + vec4(glass.radiance, 0);
    int first = refracting - 1, last = 0;
#else
    if (isCrowded(head)) color = over(layerOf(Medium(texelFetch(tailLight, pixel, 0).rgb, texelFetch(tailDepth, pixel, 0).rgb)), color, standIn);
    int first = int(countOf(head)) - 1, last = refracting + 1;
#endif
    for (int i = first; i >= last; --i) color = over(loadLayer(ivec3(pixel, i)), color, standIn);
    imageStore(colorImage, pixel, min(color, largestHalf));
}
