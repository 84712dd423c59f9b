// One step of the light loop (Marchalot 2018): what a light delivers to a point, with KHR_lights_punctual's falloff.
// Surfaces, fog and particles share it. Its tests run from cheap to dear, and each can end the light's turn.
#include "shaders/common/color.glsl"
#include "shaders/fog/fog.glsl"
#include "shaders/lights/clusters.glsl"
#include "shaders/shadows/shadow.glsl"

// A point that takes light, with all that is worked out before the loop.
struct Receiver {
    ShadowPoint at;
    Cluster cluster;
    uint zones;
    vec4 suns;  // How much of each sun with cascades arrives. Taken here, that code's registers are free in the loop.
};

// A wall belongs to the zone that it faces.
uint zonesAt(vec3 position, vec3 normal, Cluster cluster) {
    uvec2 inside = uvec2(0);
    uint nearly = 1u << outsideZone;
    for (uint i = cluster.zones; i < cluster.decals; ++i) {
        BoxRecord zone = loadBox(listed(i));
        vec3 forward = stepInBox(zone, normal);
        float outwardness = maxOf(abs(pointInBox(zone, position) + forward * (zoneMargin / max(length(forward), 1e-30))));
        if (outwardness <= 1.0) inside |= zone.details.xy;
        if (outwardness <= 1.0 + zoneMargin) nearly |= zone.details.x;
    }
    return inside.x != 0u ? inside.x & ~inside.y : nearly;
}

// `normal` is that of the triangle, or zero in a volume. For `facing`, see arrive().
Receiver receiverAt(vec3 position, vec3 normal, ivec2 pixel, Cluster cluster, mat2x3 facing) {
    Receiver receiver;
    receiver.at = shadowPointAt(position, normal, pixel);
    receiver.cluster = cluster;
    receiver.zones = zonesAt(position, normal, cluster);
    receiver.suns = sunShadows(receiver.at, facing);
    return receiver;
}

Receiver receiverAt(vec3 position, vec3 normal, ivec2 pixel, Cluster cluster) { return receiverAt(position, normal, pixel, cluster, mat2x3(0)); }

struct Incoming {
    vec3 direction;  // Towards the light.
    vec3 illuminance;
};

const uint exitZone = 0u, exitAttenuation = 1u, exitFacing = 2u, exitShadow = 3u, exitLit = 4u;

// The slide's colour, at the level whose texels are as large as a pixel on the receiver.
vec3 slideColor(BoxRecord beam, vec2 place, float footprint) {
    if (beam.details.x == none) return vec3(1);
    float texels = footprint * length(beam.boxFromWorld[0].xyz) * 0.5 * float(textureSize(slides, 0).x);
    vec4 slide = textureLod(slides, vec3(place * 0.5 + 0.5, beam.details.x), log2(max(texels, 1e-9)));
    return linearFromSrgb(slide.rgb) * slide.a;
}

// Light that is behind both `facing` normals is of no use. Pass zeros to take it from all sides.
uint arrive(Light light, Receiver receiver, mat2x3 facing, bool shadowed, out Incoming incoming) {
#ifdef ZONES
    if ((light.zones & receiver.zones) == 0u) return exitZone;
#endif
    bool parallel = light.inverseRangeSquared < 0.0;
#ifdef AIMED_LIGHTS
    vec3 toLight = parallel ? -light.axis : light.position - receiver.at.position;
#else  // Without spots and projectors, a quarter of each record need not be read.
    vec3 toLight = parallel ? light.position : light.position - receiver.at.position;
#endif
    float distanceSquared = max(dot(toLight, toLight), 1e-20);
    float window = parallel ? 1.0 : 1.0 - square(distanceSquared * light.inverseRangeSquared);
    if (window <= 0.0) return exitAttenuation;

    incoming.direction = toLight * inversesqrt(distanceSquared);
    float cone = 1.0;
#ifdef AIMED_LIGHTS
    cone = saturate(light.coneOffset - dot(light.axis, incoming.direction) * light.coneScale);
#endif
    if (cone <= 0.0) return exitAttenuation;
#ifdef BEAMS
    BoxRecord beam;
    vec3 inBeam;
    if (light.beam != none) {
        beam = loadBox(light.beam);
        inBeam = pointInBox(beam, receiver.at.position);
        if (parallel && maxOf(abs(inBeam)) > 1.0) return exitAttenuation;
    }
#endif
    if (all(lessThan(toLight * facing, vec2(0)))) return exitFacing;

    float unshadowed = shadowed ? lightShadow(light, receiver.at, receiver.suns) : 1.0;
    if (unshadowed <= 0.0) return exitShadow;

    incoming.illuminance = light.intensity * (window * cone * cone * unshadowed / distanceSquared);
    if (light.inverseRangeSquared != directionalLight) incoming.illuminance *= fogTransmittance(light.position, receiver.at.position);
#ifdef BEAMS
    if (light.beam != none) {
        float spread = parallel ? 1.0 : max(inBeam.z, 1e-20);
        incoming.illuminance *= slideColor(beam, inBeam.xy / spread, receiver.at.footprint / spread);
    }
#endif
    return exitLit;
}

uint arrive(Light light, Receiver receiver, mat2x3 facing, out Incoming incoming) { return arrive(light, receiver, facing, true, incoming); }

// The next entry of the cluster, from `entry` on, that is worth a turn of the loop. A GPU's wave leaves a turn early once
// all its threads have, but llvmpipe runs every step regardless. So if shadows make a turn dear, each thread
// there first runs ahead on its own.
uint nextLight(uint entry, Receiver receiver, mat2x3 facing) {
#if defined(SOFTWARE) && defined(LOCAL_SHADOWS)
    for (; entry < receiver.cluster.probes; ++entry) {
        Light light = loadLight(listed(entry));
        vec3 toLight = light.position - receiver.at.position;
        bool inRange = dot(toLight, toLight) * light.inverseRangeSquared < 1.0;
        if (light.inverseRangeSquared < 0.0 || (inRange && !all(lessThan(toLight * facing, vec2(0))))) break;
    }
#endif
    return entry;
}

#define FOR_EACH_LIGHT(entry, receiver, facing) \
    for (uint entry = nextLight(receiver.cluster.lights, receiver, facing); entry < receiver.cluster.probes; entry = nextLight(entry + 1u, receiver, facing))
