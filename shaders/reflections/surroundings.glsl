// The light around a point: local probes where there are any, and the environment for the rest. A probe's picture is
// laid on the walls of its box (Lagarde and Zanuttini 2012), so it is right for things at the walls and for no others.
#include "shaders/lights/clusters.glsl"
#include "shaders/shading/environment.glsl"
#include "shaders/shared/reflections.h"

layout(binding = reflectionCubeSlot) uniform samplerCube reflectionCube;
layout(binding = irradianceCubeSlot) uniform samplerCube irradianceCube;  // Over pi.
layout(binding = probeCubesSlot) uniform samplerCubeArray probeCubes;
layout(std140, binding = probeParametersSlot) uniform ProbeBlock { ProbeParameters probes; };

// Premultiplied by the share that the probes cover.
vec4 probeLight(vec3 position, Cluster cluster, vec3 direction, float level, float parallax) {
    vec4 sum = vec4(0);
#ifdef PROBES
    for (uint i = cluster.end; i > cluster.probes && sum.a < 0.999; --i) {
        BoxRecord box = loadBox(listed(i - 1u));
        vec3 p = pointInBox(box, position);
        vec3 halfSize = 1.0 / vec3(length(box.boxFromWorld[0].xyz), length(box.boxFromWorld[1].xyz), length(box.boxFromWorld[2].xyz));
        float band = max(uintBitsToFloat(box.details.y), 1e-3) * -maxOf(-halfSize);
        float weight = 1.0 - smoothstep(0.0, band, length(max(abs(p) - 1.0, 0.0) * halfSize));
        if (weight <= 0.0) continue;

        p = clamp(p, -0.999, 0.999);
        vec3 ray = stepInBox(box, direction);
        vec3 wall = p + ray / maxOf(abs(ray) / (1.0 - p * sign(ray)));
        // The rows are the box's axes over its half size.
        vec3 toWall = safeNormalize(mat3(box.boxFromWorld) * (wall * halfSize * halfSize));
        vec3 radiance = textureLod(probeCubes, vec4(mix(direction, toWall, parallax), box.details.x), level).rgb;
        sum += vec4(radiance * probes.scale, 1) * (weight * (1.0 - sum.a));
    }
#endif
    return sum;
}

vec3 environmentLight(samplerCube cube, vec3 direction, float level) {
#ifdef UNIFORM_ENVIRONMENT
    return environment.everywhere.rgb;
#else
    return environment.scale * textureLod(cube, environmentDirection(direction), level).rgb;
#endif
}

// The radiance from a direction, blurred by a lobe. The wider that is, the less one point on a wall stands for it.
vec3 blurredSurroundings(vec3 position, Cluster cluster, vec3 direction, float roughness) {
    float level = pow(roughness, 1.0 / roughnessCurve) * float(reflectionLevels - 1);
    vec4 local = probeLight(position, cluster, direction, level, 1.0 - square(roughness));
    return local.rgb + (1.0 - local.a) * environmentLight(reflectionCube, direction, level);
}

// The irradiance over pi. A probe's roughest level is close to a cosine.
vec3 ambientSurroundings(vec3 position, Cluster cluster, vec3 normal) {
    vec4 local = probeLight(position, cluster, normal, float(reflectionLevels - 1), 0.0);
    return local.rgb + (1.0 - local.a) * environmentLight(irradianceCube, normal, 0.0);
}

// A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers 2014).
vec3 lobeDirection(vec3 normal, vec3 toEye, float roughness) {
    float alpha = square(roughness);
    return mix(normal, reflect(-toEye, normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
}
