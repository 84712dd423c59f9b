// The light around a particle as spherical harmonics (Marchalot 2018), in a frame whose z axis points away from the eye.
// A phase function is symmetric about that axis, so only the zonal terms reach the eye from a particle's middle, with
// band l scaled by g^l for Henyey-Greenstein. The other two terms of band 1 shade it from side to side.
#include "shaders/lights/receiver.glsl"
#include "shaders/reflections/surroundings.glsl"

// Light weighed by 1, x, y, z and (3 z^2 - 1) / 2, as means over the sphere.
struct Harmonics {
    vec3 mean;
    mat3 linear;
    vec3 quadratic;
};

void addLight(inout Harmonics sum, vec3 direction, vec3 light) {
    sum.mean += light;
    sum.linear += outerProduct(light, direction);
    sum.quadratic += light * (1.5 * square(direction.z) - 0.5);
}

// Up to a g of 0.5, three bands never sum to less than nothing.
vec3 scatteredToEye(Harmonics light, float g) { return max(light.mean + 3.0 * g * light.linear[2] + 5.0 * g * g * light.quadratic, 0.0); }

const vec3 tetrahedron[4] = {vec3(1, 1, 1) * 0.57735, vec3(1, -1, -1) * 0.57735, vec3(-1, 1, -1) * 0.57735, vec3(-1, -1, 1) * 0.57735};

// Clusters end at the picture's edge, so a point beyond it takes the light of the nearest one within.
Receiver receiverNear(vec3 position) {
    vec3 seen = (view.viewFromWorld * vec4(position, 1)).xyz;
    float depth = max(-seen.z, viewDepth(1.0) + 1e-6 * view.sceneRadius);
    vec2 pixel = clamp((seen.xy / (isOrthographic() ? 1.0 : depth) - view.rayOffset) / view.rayScale, vec2(0), vec2(view.size) - 1e-2);
    position = (view.worldFromView * vec4(viewPosition(pixel, depth), 1)).xyz;
    return receiverAt(position, vec3(0), ivec2(0), clusterAt(ivec2(pixel), depth));
}

// Adds `share` of the cluster's lights. One that passes through a particle lights no more than a part of it.
void addLamps(inout Harmonics sum, Receiver receiver, mat3 frame, float radius, float share) {
    for (uint i = receiver.cluster.lights; i < receiver.cluster.probes; ++i) {
        Light light = loadLight(listed(i));
        Incoming incoming;
        if (arrive(light, receiver, mat2x3(0), incoming) != exitLit) continue;
        vec3 away = light.position - receiver.at.position;
        float softening = light.inverseRangeSquared < 0.0 ? 1.0 : dot(away, away) / (dot(away, away) + square(0.5 * radius) + 1e-20);
        addLight(sum, incoming.direction * frame, incoming.illuminance * (softening * share / (4.0 * pi)));
    }
}

// Four directions hold bands 0 and 1 exactly. Irradiance has 2 / 3 of band 1, and the longer vector makes up for that.
void addSurroundings(inout Harmonics sum, Receiver receiver, mat3 frame) {
    for (int i = 0; i < 4; ++i) {
        vec3 light = 0.25 * ambientSurroundings(receiver.at.position, receiver.cluster, frame * tetrahedron[i]);
        sum.mean += light;
        sum.linear += outerProduct(light, 1.5 * tetrahedron[i]);
    }
}
