// An eye on one surface (after Jimenez et al. 2013): the view bends at the cornea, which is the material's clear coat,
// and meets the iris some way under it, so the iris shifts as the eye turns. The iris is lit as a shallow bowl, which
// stands in for the caustic on the side away from the light.
// The depth is measured along the mesh's normal and not the eye's axis, and light on its way in is not bent.
#include "shaders/shading/normals.glsl"

// In iris radii. An image with two eyes holds the second iris opposite the first.
vec2 placeInIris(SurfacePoint point) {
    vec2 centre = materials[point.material].irisCentre;
    vec2 uv = fract(point.at.uv[0]);
    bool hasTwo = distance(centre, vec2(0.5)) > materials[point.material].irisRadius;
    if (hasTwo && dot(uv - 0.5, centre - 0.5) < 0.0) centre = 1.0 - centre;
    return (uv - centre) / materials[point.material].irisRadius;
}

// Moves the point's texture coordinates to where the view lands, and tilts the normals of the iris and the cornea.
void lookIntoEye(inout SurfacePoint point, inout mat3 frame, inout vec3 corneaNormal, vec3 toEye) {
    const float corneaIor = 1.376;
    vec2 place = placeInIris(point);
    float depth = materials[point.material].irisDepth;
    mat2x3 axes = textureAxes(point, frame);

    vec3 outwards = axes * place * depth * (1.0 - smoothstep(0.8, 1.15, length(place)));
    corneaNormal = normalize(frame[2] + 0.25 * outwards);
    vec3 inside = refract(-toEye, facingEye(frame[2], toEye), 1.0 / corneaIor);
    float height = depth * saturate(1.0 - dot(place, place)) * materials[point.material].irisRadius;
    point.at.uv[0] += inside * axes * height / max(-dot(inside, frame[2]), 0.5);
    frame[2] = normalize(frame[2] - 2.0 * outwards);
}
