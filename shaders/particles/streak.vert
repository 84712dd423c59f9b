// Rain, snow and sparks: a quad around each one's streak. They are mostly thinner than a pixel, so the pixel filter is
// worked out here: it widens the streak's Gaussian profile and lowers its peak, and the light in it stays the same.
#include "shaders/particles/particle.glsl"

out vec2 place;             // Along and across the streak from its middle, in standard deviations.
flat out float halfLength;  // Likewise.
flat out vec4 color;

const float filterSigma = 0.45;  // Pixels.
const float reach = 3.0;         // Standard deviations.

void main() {
    Particle particle = loadParticle(uint(gl_VertexID / 6));
    vec4 head = view.clipFromWorld * vec4(particle.position, 1);
    vec4 tail = view.clipFromWorld * vec4(particle.position + particle.trail, 1);
    vec2 halfSize = 0.5 * vec2(view.size);
    vec2 span = (tail.xy / tail.w - head.xy / head.w) * halfSize;
    float pixels = length(span);
    vec2 along = pixels > 1e-3 ? span / pixels : vec2(0, 1);

    // A Gaussian of this width covers as much as a disc of that radius.
    float ownSigma = particle.radius * 0.7071 / pixelSizeAt(viewDepthOf(particle.position));
    float sigma = length(vec2(ownSigma, filterSigma));
    float endLength = sqrt(2.0 * pi);
    float peak = ownSigma / sigma * (pixels + endLength * ownSigma) / (pixels + endLength * sigma);
    // What passes right before the lens would be far out of focus.
    peak *= 1.0 - smoothstep(0.1, 0.35, pixels / float(view.size.y));
    color = vec4(particle.radiance, 1) * (particle.opacity * peak);

    vec2 corner = quadCorner(gl_VertexID);
    halfLength = 0.5 * pixels / sigma;
    place = corner * vec2(halfLength + reach, reach);
    vec4 end = corner.x < 0.0 ? head : tail;
    vec2 offset = mat2(along, -along.y, along.x) * corner * (reach * sigma);
    gl_Position = color.a > 0.0 && tail.z < tail.w ? vec4(end.xy / end.w + offset / halfSize, end.z / end.w, 1) : vec4(0, 0, -1, 1);
}
