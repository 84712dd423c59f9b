// A square that faces the eye for each puff, from the farthest to the nearest.
#include "shaders/particles/particle.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { SmokeParameters smoke; };
layout(std430, binding = particleOrderSlot) readonly buffer OrderBlock { uvec2 order[]; };

out vec2 across;  // In radii.
out vec2 noisePlace;
out vec3 radiance;
flat out vec4 puff;  // View depth, radius, opacity and age.

void main() {
    Particle particle = loadParticle(order[gl_VertexID / 6].y);
    across = quadCorner(gl_VertexID);
    float angle = 2.0 * pi * particle.seed + (fract(64.0 * particle.seed) - 0.5) * 2.0 * particle.age;
    noisePlace = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * across + 32.0 * fract(particle.seed * vec2(17, 113));
    radiance = particle.radiance + particle.towardsRight * across.x + particle.towardsTop * across.y;
    puff = vec4(viewDepthOf(particle.position), particle.radius, particle.opacity, particle.age);

    vec4 clip = view.clipFromWorld * vec4(particle.position + mat2x3(view.worldFromView) * across * particle.radius, 1);
    // The texels of an odd-sized picture reach a pixel past its edge.
    vec2 covered = vec2(view.size) / vec2((view.size + smoke.scale - 1) / smoke.scale * smoke.scale);
    clip.xy = clip.xy * covered + (covered - 1.0) * vec2(1, -1) * clip.w;
    gl_Position = particle.opacity > 0.0 ? clip : vec4(0, 0, -1, 1);
}
