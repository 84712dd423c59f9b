// The light that each froxel scatters towards the camera, and its extinction (Wronski 2014), at a point that blue noise
// moves through it. Lights come from the clusters, with their zones, shadows and slides. Light is scattered once only.
#include "shaders/common/blue_noise.glsl"
#include "shaders/common/depth.glsl"
#include "shaders/lights/receiver.glsl"
#include "shaders/reflections/surroundings.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std430, binding = fogVolumesSlot) readonly buffer FogBoxBlock { FogBox fogBoxes[]; };
layout(binding = resultSlot) writeonly uniform image3D result;

// Scattering and extinction, per metre.
vec4 mediumAt(vec3 position) {
    vec4 medium = evenDensityAt(position.y) * vec4(vec3(fog.albedo), 1);
    for (uint i = 0u; i < fog.volumeCount; ++i) {
        vec3 inside = smoothstep(0.0, fogBoxes[i].edge, 1.0 - abs(vec4(position, 1) * fogBoxes[i].boxFromWorld));
        medium += vec4(fogBoxes[i].albedo, 1) * (fogBoxes[i].density * inside.x * inside.y * inside.z);
    }
    return isClipped(position) ? vec4(0) : medium;
}

float henyeyGreenstein(float cosine) {
    float g = fog.anisotropy;
    float base = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (4.0 * pi * base * sqrt(base));
}

// The mean of 1 / distance^2 from a lamp, along a stretch of a ray. One sample of it would flicker.
float meanFalloff(Ray ray, vec2 stretch, vec3 lamp, float leastDistance) {
    float along = dot(lamp - ray.origin, ray.direction);
    float aside = length(vec2(distance(lamp, ray.origin + ray.direction * along), leastDistance));
    vec2 ends = (stretch - along) / aside;
    return atan(ends.y - ends.x, 1.0 + ends.x * ends.y) / (aside * (stretch.y - stretch.x));
}

// The view depth of the surface at a pixel, and the greatest at which a pixel that reads this froxel sees it too.
vec2 wallDepths(ivec2 pixel, ivec2 tile) {
    float centre = texelFetch(depthTexture, pixel, 0).x;
    float slope = 0.0;
    for (int axis = 0; axis < 2; ++axis) {
        ivec2 step = axis == 0 ? ivec2(tile.x, 0) : ivec2(0, tile.y);
        // On a plane both sides agree. At a silhouette the smaller is the plane's.
        vec2 sides = abs(vec2(texelFetch(depthTexture, max(pixel - step, 0), 0).x, texelFetch(depthTexture, min(pixel + step, view.size - 1), 0).x) - centre);
        bool atEdge = pixel[axis] < tile[axis] || pixel[axis] + tile[axis] >= view.size[axis];
        slope += atEdge ? max(sides.x, sides.y) : min(sides.x, sides.y);
    }
    return centre > 0.0 ? vec2(viewDepth(centre), viewDepth(max(centre - 1.5 * slope, 1e-20))) : vec2(1e30);
}

void main() {
    ivec3 cell = ivec3(gl_GlobalInvocationID);
    if (any(greaterThanEqual(cell, ivec3(fog.cells)))) return;
    // Roberts's R3 sequence, which starts at the middle of the froxel.
    vec3 jitter = fract(0.5 + float(view.frameIndex & 1023) * vec3(0.819173, 0.671044, 0.549700));
    if (view.frameIndex != 0) jitter.z = blueNoise(cell.xy, view.frameIndex);
    vec2 tile = vec2(view.size) / vec2(fog.cells.xy);
    vec2 place = (vec2(cell.xy) + jitter.xy) * tile - view.jitter;
    ivec2 pixel = clamp(ivec2(place), ivec2(0), view.size - 1);
    float perDepth = length(worldRay(place).direction);

    // A froxel that a wall cuts is sampled in front of the wall, or the light behind it would show through.
    vec2 stretch = vec2(shellStart(float(cell.z)), shellStart(float(cell.z + 1)));
    vec2 wall = wallDepths(pixel, ivec2(ceil(tile))) * perDepth;
    if (stretch.y > 0.9 * wall.x && 2.0 * stretch.x - stretch.y < wall.y) {
        stretch = max(stretch - max(stretch.y - 0.99 * wall.x, 0.0), 0.0);
        place = vec2(pixel) + 0.5;
    }
    Ray ray = worldRay(place);
    ray.direction = normalize(ray.direction);
    float reach = mix(stretch.x, stretch.y, jitter.z);
    vec3 position = ray.origin + ray.direction * reach;

    vec4 medium = mediumAt(position);
    vec3 radiance = vec3(0);
    if (medium.a > 0.0) {
        Cluster cluster = clusterAt(pixel, reach / perDepth);
        Receiver receiver = receiverAt(position, vec3(0), cell.xy, cluster);
        receiver.at.footprint *= tile.y;
        radiance = mix(ambientSurroundings(position, cluster, -ray.direction), ambientSurroundings(position, cluster, ray.direction), 0.5 + 0.5 * fog.anisotropy);
        FOR_EACH_LIGHT(i, receiver, mat2x3(0)) {
            Light light = loadLight(listed(i));
            Incoming incoming;
            if (arrive(light, receiver, mat2x3(0), incoming) != exitLit) continue;
            float weight = henyeyGreenstein(dot(incoming.direction, ray.direction));
            vec3 toLamp = light.position - position;
            if (light.inverseRangeSquared >= 0.0) weight *= dot(toLamp, toLamp) * meanFalloff(ray, stretch, light.position, 0.3 * receiver.at.footprint);
            radiance += incoming.illuminance * weight;
        }
    }
    medium /= fog.unitDensity;
    imageStore(result, cell, vec4(storedColor(radiance * medium.rgb), medium.a));
}
