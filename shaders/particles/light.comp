// Places every particle and lights it once, whatever its size on screen. A puff of SMOKE is wide enough to straddle a
// shadow or a cone, so it gathers its light at four points. Particles cast no shadows, not even on each other.
#include "shaders/particles/harmonics.glsl"
#include "shaders/particles/state.glsl"

layout(local_size_x = 64) in;
#include "shaders/common/dispatch.glsl"

layout(std140, binding = parametersSlot) uniform Parameters { ParticleCounts counts; };
layout(std430, binding = emittersSlot) readonly buffer EmitterBlock { Emitter emitters[]; };
layout(std430, binding = particleOrderSlot) writeonly buffer OrderBlock { uvec2 order[]; };
layout(binding = particleImageSlot) writeonly uniform imageBuffer records;

Emitter emitterOf(uint particle) {
    uint low = 0u;
    for (uint size = counts.emitters; size > 1u; size -= size / 2u) {
        if (emitters[low + size / 2u].first <= particle) low += size / 2u;
    }
    return emitters[low];
}

bool isInView(Particle particle) {
    vec4 clip = view.clipFromWorld * vec4(particle.position, 1);
    mat4 rows = transpose(view.clipFromWorld);
    float reach = particle.radius + length(particle.trail) + 4.0 * pixelSizeAt(abs(clip.w));
    vec2 margin = reach * (vec2(length(rows[0].xyz), length(rows[1].xyz)) + length(rows[3].xyz));
    return !isClipped(particle.position) && viewDepthOf(particle.position) > viewDepth(1.0) && all(lessThan(abs(clip.xy), clip.w + margin));
}

// Columns: right, up and away from the eye.
mat3 frameAt(vec3 position) {
    vec3 away = isOrthographic() ? -view.worldFromView[2].xyz : safeNormalize(position - view.worldFromView[3].xyz);
    vec3 right = safeNormalize(cross(away, view.worldFromView[1].xyz));
    return mat3(right, cross(right, away), away);
}

Harmonics lightAround(Particle particle) {
    mat3 frame = frameAt(particle.position);
    Harmonics light = Harmonics(vec3(0), mat3(0), vec3(0));
    Receiver centre = receiverNear(particle.position);
    addSurroundings(light, centre, frame);
#ifdef SMOKE
    for (int i = 0; i < 4; ++i) addLamps(light, receiverNear(particle.position + 0.5 * particle.radius * tetrahedron[i]), frame, particle.radius, 0.25);
#else
    addLamps(light, centre, frame, particle.radius, 1.0);
#endif
    return light;
}

void shade(inout Particle particle, Emitter emitter) {
    // Drops throw light forwards, so rain shows best against a lamp.
    float g = emitter.kind == rainParticle ? 0.5 : emitter.kind == smokeParticle ? 0.25 : 0.0;
    Harmonics light = lightAround(particle);
    vec3 scattered = scatteredToEye(light, g) * emitter.color.rgb;
    vec4 veil = fogBefore(particle.position);
    const float relief = 0.7;  // Of a puff's rim under light from one side.
    vec3 sideways = scattered / max(light.mean, 1e-30) * (relief * view.preExposure * veil.a);
    particle.radiance = storedColor(scattered + emitter.emission) * veil.a + veil.rgb;
    particle.towardsRight = sideways * light.linear[0];
    particle.towardsTop = sideways * light.linear[1];
}

void main() {
    uint index = linearThread();
    if (index >= counts.particles) {
#ifdef SMOKE
        if (index < uint(order.length())) order[index] = uvec2(0, index);
#endif
        return;
    }
    Emitter emitter = emitterOf(index);
    Particle particle = particleOf(emitter, index - emitter.first);
    if (isInView(particle)) {
        shade(particle, emitter);
    } else {
        particle.opacity = 0.0;
    }
    int first = int(index * particleTexels);
    imageStore(records, first, vec4(particle.position, particle.radius));
    imageStore(records, first + 1, vec4(particle.trail, particle.opacity));
    imageStore(records, first + 2, vec4(particle.radiance, particle.seed));
#ifdef SMOKE
    imageStore(records, first + 3, vec4(particle.towardsRight, particle.age));
    imageStore(records, first + 4, vec4(particle.towardsTop, 0));
    order[index] = uvec2(max(floatBitsToUint(abs(viewDepthOf(particle.position))), 1u), index);
#endif
}
