// Lays a mirror's picture on the smooth surfaces in its plane. Where the reflection is most of what shows, its motion
// takes the place of the mirror's own, so that TAA and motion blur follow it.
#include "shaders/reflections/deferred.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = parametersSlot) uniform Parameters { MirrorParameters mirror; };
layout(binding = litSlot) uniform sampler2D picture;
layout(binding = surfaceVelocitySlot) uniform sampler2D pictureVelocity;
layout(binding = resultSlot) writeonly uniform image2D mirrored;
layout(rgba16f, binding = mirrorVelocityImageSlot) uniform image2D velocity;

bool isInPlane(Lobe lobe) { return abs(dot(mirror.plane, vec4(lobe.position, 1))) <= 0.5 * pixelSizeAt(lobe.depth) + mirror.slack; }

// The rim moves with the mirror.
bool isAtRim(ivec2 pixel) {
    for (int i = 0; i < 4; ++i) {
        ivec2 near = clamp(pixel + 2 * ivec2(i & 1, i >> 1) - 1, ivec2(0), view.size - 1);
        if (texelFetch(depthTexture, near, 0).x == 0.0 || !isInPlane(lobeAt(near))) return true;
    }
    return false;
}

void main() {
    ivec2 pixel = mirror.corner + ivec2(gl_GlobalInvocationID.xy);
    ivec2 size = textureSize(picture, 0);
    if (any(greaterThanEqual(gl_GlobalInvocationID.xy, uvec2(size))) || !hasLobe(pixel)) return;
    Lobe lobe = lobeAt(pixel);
    float share = (1.0 - smoothstep(0.08, 0.25, lobe.roughness)) * smoothstep(0.9, 0.98, dot(lobe.normal, mirror.plane.xyz));
    if (!isInPlane(lobe) || share == 0.0) return;

    // Ripples bend the reflection as they would that of something at the mirror's own distance.
    vec2 tilt = (mat3(view.viewFromWorld) * (lobe.normal - mirror.plane.xyz)).xy * vec2(1, -1);
    ivec2 place = clamp(ivec2(gl_GlobalInvocationID.xy) + ivec2(tilt * lobe.depth / pixelSizeAt(lobe.depth)), ivec2(0), size - 1);
    place.x = size.x - 1 - place.x;
    vec4 weight = texelFetch(glossWeights, pixel, 0);
    imageStore(mirrored, pixel, vec4(texelFetch(picture, place, 0).rgb, 1) * share);
    if (maxOf(weight.rgb) * share < 0.3 || isAtRim(pixel)) return;
    vec4 seen = texelFetch(pictureVelocity, place, 0);
    imageStore(velocity, pixel, vec4(-seen.x, seen.y, imageLoad(velocity, pixel).z, seen.w));
}
