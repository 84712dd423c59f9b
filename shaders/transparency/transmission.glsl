// KHR_materials_transmission, volume and dispersion. Transmission takes over a share of the diffuse lobe, so it gets
// just the light that the layers above it pass on. A volume is as thick as its material says along every ray, and rays
// leave it as they entered, as they would a slab: a ball magnifies, but does not turn the world upside down.
#include "shaders/shading/direct_light.glsl"
#include "shaders/transparency/opacity.glsl"

// Where a layer looks for what is behind it.
struct Bend {
    vec2 shift;      // Pixels.
    vec2 spread;     // What blue adds to that, and red takes away.
    float frost;     // The standard deviation of the rays' directions, in radians.
    float viewDepth;
};

// From where the eye's ray enters a volume to where it leaves.
vec3 pathInside(Surface s, Instance instance, float thickness, float ior) {
    vec3 direction = refract(-s.toEye, s.normal, 1.0 / ior);
    // Thickness is in the mesh's units, which may stretch each axis differently.
    mat3 meshFromWorld = transpose(normalTransform(transpose(mat3(instance.worldFromMesh))));
    return direction * thickness * length(safeNormalize(meshFromWorld * direction) * mat3(instance.worldFromMesh));
}

vec2 shiftAlong(vec3 position, vec3 path) {
    vec4 from = view.clipFromWorld * vec4(position, 1), to = view.clipFromWorld * vec4(position + path, 1);
    vec2 shift = (to.xy / max(to.w, 0.1 * from.w) - from.xy / from.w) * vec2(0.5, -0.5) * vec2(view.size);
    return clamp(shift, -0.25 * largestHalf, 0.25 * largestHalf);
}

// A facet that tilts by t turns a ray by (ior - 1) t. Over two rough faces, that is about the spread of a GGX lobe.
float frostOf(Surface s, float ior) { return 1.1 * min(ior - 1.0, 1.0) * max(square(s.roughness) - square(leastRoughness), 0.0); }

// Returns what the volume lets through.
vec3 crossVolume(Surface s, SurfacePoint point, out Bend bend) {
    Instance instance = instances[point.instance];
    float ior = materials[point.material].ior, thickness = thicknessAt(point);
    vec3 path = pathInside(s, instance, thickness, ior);
    bend = Bend(shiftAlong(s.position, path), vec2(0), frostOf(s, ior), viewDepthOf(s.position));
    if (has(featureDispersion)) {
        // `dispersion` is 20 over the Abbe number, which is (ior - 1) over the difference between blue and red.
        float blueIor = ior + 0.5 * (ior - 1.0) * materials[point.material].dispersion / 20.0;
        bend.spread = shiftAlong(s.position, pathInside(s, instance, thickness, blueIor)) - bend.shift;
    }
    return volumeTransmittance(point.material, length(path));
}

// Lamps behind frosted glass: a GGX lobe, for each light's mirror image in the surface. The lobe fades out as the glass
// clears, since a point of light that shows nowhere else should not show through a window.
vec3 lightFromBehind(Surface s, ivec2 pixel, float frost) {
    float visible = smoothstep(0.005, 0.02, frost);
    float alpha = clamp(0.5 * frost, 1e-3, 1.0);  // A reflection turns by twice the tilt.
    Receiver receiver = receiverAt(s.position, -s.triangleNormal, pixel, s.cluster);
    vec3 radiance = vec3(0);
    for (uint i = s.cluster.lights; i < s.cluster.probes && visible > 0.0; ++i) {
        Incoming incoming;
        if (arrive(loadLight(listed(i)), receiver, mat2x3(-s.normal, -s.normal), incoming) != exitLit) continue;
        vec3 mirrored = reflect(incoming.direction, s.normal);
        float nl = saturate(dot(s.normal, mirrored));
        radiance += incoming.illuminance * ggxDistribution(s.normal, safeNormalize(mirrored + s.toEye), alpha) * ggxVisibility(s.nv, nl, alpha) * nl;
    }
    return radiance * visible;
}
