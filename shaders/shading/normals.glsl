// Shading normals in world space, and the roughness that stands in for their detail within a pixel.
#include "shaders/shading/material.glsl"
#include "shaders/shading/microfacet.glsl"

vec3 triangleNormal(SurfacePoint point, vec3 toEye) {
    vec3 normal = safeNormalize(cross(safeNormalize(point.dx.position), safeNormalize(point.dy.position)));
    return dot(normal, toEye) < 0.0 ? -normal : normal;
}

// Columns: tangent, bitangent and normal, on the side that is seen.
mat3 tangentFrame(SurfacePoint point, vec3 toEye) {
    if (has(featureFlatNormals)) return basisAround(triangleNormal(point, toEye));
    vec3 normal = safeNormalize(point.at.normal);
    mat3 frame = basisAround(normal);
    if (has(featureTangents)) {
        vec3 tangent = safeNormalize(point.at.tangent.xyz - normal * dot(normal, point.at.tangent.xyz));
        frame = mat3(tangent, cross(normal, tangent) * (point.at.tangent.w < 0.0 ? -1.0 : 1.0), normal);
    }
    return has(featureDoubleSided) && !point.frontFacing ? -frame : frame;
}

// The unit directions in which U and V grow. Without tangents they jump from one triangle to the next.
mat2x3 textureAxes(SurfacePoint point, mat3 frame) {
    if (has(featureTangents)) return mat2x3(frame[0], -frame[1]) * (has(featureDoubleSided) && !point.frontFacing ? -1.0 : 1.0);
    vec2 dx = point.dx.uv[0], dy = point.dy.uv[0];
    mat2x3 axes = mat2x3(point.dx.position, point.dy.position) * mat2(dy.y, -dx.y, -dy.x, dx.x) * sign(dx.x * dy.y - dx.y * dy.x);
    return mat2x3(safeNormalize(axes[0]), safeNormalize(axes[1]));
}

struct ShadingNormal {
    vec3 direction;
    float turn;  // The sum of its squared changes to the next pixel across and down.
};

ShadingNormal smoothNormal(SurfacePoint point, mat3 frame) {
    float turn = dot(point.dx.normal, point.dx.normal) + dot(point.dy.normal, point.dy.normal);
    return ShadingNormal(frame[2], has(featureFlatNormals) ? 0.0 : turn);
}

vec3 tangentSpaceNormal(sampler2DArray map, Footprint uv, vec2 step, float scale) {
    uv.at.xy += step;
    return safeNormalize((sampleFootprint(map, uv).xyz * 2.0 - 1.0) * vec3(scale, scale, 1));
}

ShadingNormal mappedNormal(SurfacePoint point, mat3 frame, sampler2DArray map, uint slot, float scale) {
    Footprint uv = footprint(point, slot);
    vec3 bump = tangentSpaceNormal(map, uv, vec2(0), scale);
    ShadingNormal normal = ShadingNormal(frame * bump, smoothNormal(point, frame).turn);
    if (has(featureSpecularFiltering)) {
        vec3 across = tangentSpaceNormal(map, uv, uv.dx, scale) - bump;
        vec3 down = tangentSpaceNormal(map, uv, uv.dy, scale) - bump;
        normal.turn += dot(across, across) + dot(down, down);
    }
    return normal;
}

// Interpolation and normal maps can turn a normal away from the eye, where no BRDF is defined.
vec3 facingEye(vec3 normal, vec3 toEye) { return safeNormalize(normal + toEye * max(0.01 - dot(normal, toEye), 0.0)); }

// Specular anti-aliasing (Tokuyoshi and Kaplanyan 2019): the normal's spread between samples widens the
// distribution. The cap keeps silhouettes, where the estimate explodes, from turning matte.
float filteredRoughness(float roughness, ShadingNormal normal) {
    roughness = clamp(roughness, leastRoughness, 1.0);
    if (!has(featureSpecularFiltering)) return roughness;
    const float mostWidening = 0.18;
    return sqrt(sqrt(saturate(square(square(roughness)) + min(view.sampleVariance * normal.turn, mostWidening))));
}
