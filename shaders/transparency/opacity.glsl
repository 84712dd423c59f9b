// How much of a blended or transmissive surface is there, and how much light passes through it.
#include "shaders/shading/material.glsl"

// glTF's alpha: the share of a pixel that the surface covers.
float coverageOf(uint material, float alpha) {
    if (!has(featureTransmission)) return saturate(alpha);
    uint mode = materials[material].alphaMode;
    return mode == alphaIgnored ? 1.0 : mode == alphaMasks ? step(materials[material].alphaCutoff, alpha) : saturate(alpha);
}

float transmissionAt(SurfacePoint point) { return materials[point.material].transmission * texel(point, transmission).r; }

// In the mesh's units.
float thicknessAt(SurfacePoint point) { return materials[point.material].volumeThickness * texel(point, thickness).g; }

vec3 scaleOf(Instance instance) {
    mat3 axes = transpose(mat3(instance.worldFromMesh));
    return vec3(length(axes[0]), length(axes[1]), length(axes[2]));
}

// Beer's law.
vec3 volumeTransmittance(uint material, float metres) { return exp(-materials[material].absorption * metres); }

// For shadow maps, which have no colour and do not bend light.
float opacityToLight(SurfacePoint point) {
    vec4 color = baseColorAt(point);
    float coverage = coverageOf(point.material, color.a);
    if (!has(featureTransmission)) return coverage;
    float thickness = thicknessAt(point) * dot(scaleOf(instances[point.instance]), vec3(1.0 / 3.0));
    float passed = dot(color.rgb * volumeTransmittance(point.material, thickness), vec3(0.2126, 0.7152, 0.0722));
    passed *= transmissionAt(point) * (1.0 - materials[point.material].metallic * texel(point, metallicRoughness).b);
    return coverage * (1.0 - (thickness > 0.0 ? sqrt(passed) : passed));  // Light crosses a volume's boundary twice.
}
