// Subsurface scattering in screen space (Marchalot 2018): two crossed lines of taps over the diffuse light of skin,
// turned by blue noise. Averaged over frames, each pass is a round blur, so each takes the kernel whose convolution with
// itself is Burley's profile (Christensen and Burley 2015). The share of that kernel beyond a radius r is close to
// exp(-(r / 1.1 d)^0.645): its square is within 0.01 of Burley's at every frequency.
//
// Light cannot come from what is hidden or off screen. The pixel's own light stands in, so even light keeps its energy.
#include "shaders/characters/region.glsl"
#include "shaders/common/blue_noise_pair.glsl"
#include "shaders/geometry/visibility.glsl"
#include "shaders/shared/material.h"

layout(local_size_x = 16, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { ScatterParameters parameters; };
layout(std430, binding = materialsSlot) readonly buffer MaterialBlock { Material materials[]; };
layout(binding = skinLightSlot) uniform sampler2D skinLight;  // Alpha is the fleshiness, and 0 off the skin.
layout(binding = skinAlbedoSlot) uniform sampler2D skinAlbedo;
layout(rgba16f, binding = resultSlot) uniform image2D result;

const float kernelScale = 1.1;
const float kernelShape = 0.645;

struct Kernel {
    ivec2 pixel;
    float depth;
    vec3 light;
    float pixelSize;  // Metres.
    float width;      // Of the widest channel, in pixels.
    vec3 rates;       // How many times faster each channel falls off than that one.
};

// The share of the widest channel beyond a radius in pixels is e to the minus this.
float falloffAt(Kernel kernel, float radius) { return pow(radius / kernel.width, kernelShape); }

ivec2 nearestShaded(vec2 place) {
    ivec2 pixel = ivec2(round(place));
    if (isShaded(pixel)) return pixel;
    vec2 fromMiddle = mod(place + 0.5, float(view.checkerSide)) - 0.5 * float(view.checkerSide);  // Of its square.
    return pixel + ivec2(sign(fromMiddle)) * (abs(fromMiddle.x) > abs(fromMiddle.y) ? ivec2(1, 0) : ivec2(0, 1));
}

// What a tap would change, if it had all the weight. Light that has further to go, by its depth, counts for less.
vec3 difference(Kernel kernel, vec2 offset, float falloff) {
    ivec2 place = nearestShaded(vec2(kernel.pixel) + offset);
    if (!holds(parameters.region, place)) return vec3(0);
    vec4 light = texelFetch(skinLight, place, 0);
    float rise = (viewDepth(texelFetch(depthTexture, place, 0).x) - kernel.depth) / kernel.pixelSize;
    if (light.a == 0.0) return vec3(0);
    return (light.rgb - kernel.light) * exp(kernel.rates * min(falloff - falloffAt(kernel, length(vec3(offset, rise))), 0.0));
}

// Taps are drawn from the widest channel's kernel, outside the pixel itself, and weighed for each channel.
vec3 blurred(Kernel kernel, vec2 noise, float strength) {
    float outside = exp(-falloffAt(kernel, 0.5));
    if (outside < 1e-3) return kernel.light;
    int count = parameters.pairs * parameters.lines;
    vec3 change = vec3(0), total = vec3(0);
    for (int i = 0; i < count; ++i) {
        float jitter = (i & 1) == 0 ? noise.y : 1.0 - noise.y;  // Opposite steps keep the sum of the weights steady.
        float falloff = -log(outside * max(1.0 - (float(i) + jitter) / float(count), 1e-3));
        float angle = pi * (noise.x + float(i % parameters.lines) / float(parameters.lines));
        vec2 offset = vec2(cos(angle), sin(angle)) * kernel.width * pow(falloff, 1.0 / kernelShape);
        vec3 weight = kernel.rates * exp((1.0 - kernel.rates) * falloff) * (strength * outside / float(count));
        change += 0.5 * weight * (difference(kernel, offset, falloff) + difference(kernel, -offset, falloff));
        total += weight;
    }
    return kernel.light + change / max(total, 1.0);
}

Kernel kernelAt(ivec2 pixel, vec4 light) {
    vec3 distances = max(materials[primitives[instances[instanceAt(pixel)].primitive].material].scatterDistance, 1e-12);
    float depth = viewDepth(texelFetch(depthTexture, pixel, 0).x);
    float width = kernelScale * maxOf(distances) * light.a / pixelSizeAt(depth);
    return Kernel(pixel, depth, light.rgb, pixelSizeAt(depth), min(width, 1e4), pow(maxOf(distances) / distances, vec3(kernelShape)));
}

void main() {
    ivec2 pixel;
    if (!findPixel(parameters.region, pixel)) return;
    vec4 light = texelFetch(skinLight, pixel, 0);
    vec2 noise = blueNoisePair(pixel, view.frameIndex);
#ifdef SECOND_PASS
    if (light.a == 0.0) return;
    noise = vec2(noise.x + 0.5 / float(parameters.lines), blueNoise(pixel + ivec2(11, 47), view.frameIndex));
    vec3 diffuse = blurred(kernelAt(pixel, light), noise, light.a) * texelFetch(skinAlbedo, pixel, 0).rgb;
    imageStore(result, pixel, vec4(clamp(imageLoad(result, pixel).rgb + diffuse, 0.0, largestHalf), 1));
#else
    if (light.a > 0.0) light.rgb = blurred(kernelAt(pixel, light), noise, light.a);
    imageStore(result, pixel, light);
#endif
}
