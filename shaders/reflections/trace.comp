// Stochastic screen-space reflections (Stachowiak 2015), at half resolution: one ray from the lobe, through the depth
// pyramid (Uludag 2014). It finds nothing that is off screen, hidden, blended, or turned away from the camera.
#include "shaders/common/blue_noise_pair.glsl"
#include "shaders/reflections/rays.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = litSlot) uniform sampler2D lit;
layout(binding = pyramidSlot) uniform sampler2D pyramid;
layout(binding = colorPyramidSlot) uniform sampler2D colorPyramid;
layout(binding = surfaceVelocitySlot) uniform sampler2D velocities;
layout(binding = resultSlot) writeonly uniform image2D colorImage;    // Premultiplied by the trust in the hit.
layout(binding = rayPathImageSlot) writeonly uniform image2D pathImage;  // To the hit, and its density: 0 without a ray.
layout(binding = rayMotionImageSlot) writeonly uniform image2D motionImage;

// Visible facets are a cap of the sphere, once the lobe is stretched to a roughness of 1 (Dupuy and Benyoub 2023).
vec3 sampleLobe(Lobe lobe, vec2 random) {
    mat3 frame = basisAround(lobe.normal);
    vec3 stretch = vec3(vec2(square(lobe.roughness)), 1);
    vec3 v = normalize(lobe.toEye * frame * stretch);
    // The lobe's long tail would find lamps in stray pixels. A moving picture has fewer frames to average those.
#ifdef MOVING
    random.x *= 0.75;
#else
    random.x *= 0.93;
#endif
    float z = mix(1.0, -v.z, random.x);
    vec3 onCap = vec3(sqrt(saturate(1.0 - z * z)) * vec2(cos(2.0 * pi * random.y), sin(2.0 * pi * random.y)), z);
    return reflect(-lobe.toEye, frame * safeNormalize((onCap + v) * stretch));
}

// Pixels and stored depth, in which a ray is straight.
vec3 onScreen(vec4 clip) { return vec3((clip.xy / clip.w * vec2(0.5, -0.5) + 0.5) * vec2(view.size), clip.z / clip.w); }

bool march(vec3 from, vec3 to, out ivec2 hit) {
    vec3 path = to - from;
    vec2 inverse = 1.0 / mix(path.xy, vec2(1e-6), lessThan(abs(path.xy), vec2(1e-6)));
    vec2 ahead = step(0.0, inverse);
    float nudge = 0.01 * min(abs(inverse.x), abs(inverse.y));
    vec2 edges = (ahead * vec2(view.size) - from.xy) * inverse;
    float end = min(min(edges.x, edges.y) - nudge, 1.0);
    vec2 firstExits = (floor(from.xy) + ahead - from.xy) * inverse;
    float t = min(firstExits.x, firstExits.y) + nudge;
    int level = 0;
    for (int i = 0; i < ssr.steps && t < end; ++i) {
        hit = ivec2(from.xy + path.xy * t) >> level;
        vec2 slab = level == 0 ? slabAt(hit) : texelFetch(pyramid, hit, level - 1).xy;
        vec2 exits = ((vec2(hit) + ahead) * float(1 << level) - from.xy) * inverse;
        float exit = min(exits.x, exits.y);
        vec2 depths = from.z + path.z * vec2(t, min(exit, end));
        if (min(depths.x, depths.y) > slab.x || max(depths.x, depths.y) < slab.y) {
            t = max(exit, t) + nudge;
            level = min(level + 1, pyramidLevels);
        } else if (level == 0) {
            return true;
        } else {
            if (depths.x > slab.x) t = max(t, (slab.x - from.z) / path.z - nudge);
            --level;
        }
    }
    return false;
}

bool trace(Lobe lobe, vec3 direction, out ivec2 hit) {
    // Depth is a staircase, and the ray starts just above its steps.
    vec4 from = view.clipFromWorld * vec4(lobe.position + lobe.normal * 0.6 * pixelSizeAt(lobe.depth), 1);
    vec4 along = view.clipFromWorld * vec4(direction * 2.0 * view.sceneRadius, 0);
    float reach = along.w < 0.0 ? min(1.0, -0.95 * from.w / along.w) : 1.0;
    return march(onScreen(from), onScreen(from + along * reach), hit);
}

// The motion of the hit's mirror image. A rough lobe has no such image, and moves with its surface.
vec2 reflectionMotion(ivec2 pixel, Lobe lobe, ivec2 hit, Lobe target) {
    vec2 ownMotion = texelFetch(velocities, hit, 0).xy - velocityOf(target.position, target.position).xy;
    vec3 moved = mat3(view.worldFromView) * vec3(ownMotion * vec2(1, -1) * pixelSizeAt(target.depth), 0);
    vec3 image = lobe.position - lobe.toEye * distance(target.position, lobe.position);
    vec2 parallax = velocityOf(image, image - reflect(moved, lobe.normal)).xy - velocityOf(lobe.position, lobe.position).xy;
    return texelFetch(velocities, pixel, 0).xy + parallax * (1.0 - smoothstep(0.1, 0.6, lobe.roughness));
}

// `width` is in pixels.
vec3 litAround(ivec2 hit, vec2 offset, float width) {
    return textureLod(colorPyramid, (vec2(hit) + 0.5 + offset) / vec2(2 * textureSize(colorPyramid, 0)), log2(max(width, 2.0)) - 1.0).rgb;
}

// A rough lobe meets a lamp or a glint in few frames, where it would flash. So it reads the picture blurred by a part of
// its width. That may be only a few times as bright as what is around it, or as what the lobe would reflect without
// rays, which loses some energy.
vec3 colorOfHit(ivec2 pixel, Lobe lobe, ivec2 hit, Lobe target) {
    float width = 0.4 * square(lobe.roughness) * distance(target.position, lobe.position) / pixelSizeAt(target.depth);
    if (width < 2.0) return texelFetch(lit, hit, 0).rgb;
    vec3 color = litAround(hit, vec2(0), width);
    vec4 taps;
    for (int i = 0; i < 4; ++i) taps[i] = maxOf(litAround(hit, 1.5 * width * vec2(2 * ivec2(i & 1, i >> 1) - 1), width));
    float around = min(max(taps.x, taps.y), max(taps.z, taps.w)) + min(max(taps.x, taps.z), max(taps.y, taps.w));
    vec3 fallback = blurredSurroundings(lobe.position, clusterAt(pixel, lobe.depth), reflect(-lobe.toEye, lobe.normal), 1.0);
    return color * min(1.0, 4.0 * max(around, maxOf(storedColor(fallback))) / max(maxOf(color), 1e-9));
}

void main() {
    ivec2 ray = ivec2(gl_GlobalInvocationID.xy);
    if (!isOnScreen(2 * ray)) return;
    ivec2 pixel = pixelOfRay(ray);
    vec4 color = vec4(0), path = vec4(0);
    vec2 motion = texelFetch(velocities, pixel, 0).xy;
    if (traces(pixel)) {
        Lobe lobe = lobeAt(pixel);
        vec3 direction = sampleLobe(lobe, blueNoisePair(ray, view.frameIndex));
        if (dot(direction, lobe.normal) < 0.0) direction = reflect(direction, lobe.normal);
        path = vec4(direction * 1e3 * view.sceneRadius, lobeDensity(lobe, direction));

        ivec2 hit;
        bool found = trace(lobe, direction, hit);
        if (found && !isShaded(hit)) hit.x ^= int(view.checkerSide);
        if (found && hasLobe(hit)) {
            Lobe target = lobeAt(hit);
            // A hit fades before it leaves the screen, the earlier the longer its ray.
            vec2 inside = min(vec2(hit), vec2(view.size - 1 - hit)) + 0.5;
            float margin = min(0.06 * float(view.size.y), 0.5 * distance(vec2(hit), vec2(pixel)));
            float trust = smoothstep(0.0, margin, min(inside.x, inside.y)) * (1.0 - smoothstep(0.0, 0.2, dot(target.normal, direction)));
            color = vec4(min(colorOfHit(pixel, lobe, hit, target) + storedColor(deferredLight(hit, target, vec4(0))), largestHalf), 1) * trust;
            path.xyz = direction * max(distance(target.position, lobe.position), 4.0 * pixelSizeAt(lobe.depth));
            motion = reflectionMotion(pixel, lobe, hit, target);
        }
    }
    imageStore(colorImage, ray, color);
    imageStore(pathImage, ray, path);
    imageStore(motionImage, ray, vec4(motion, 0, 0));
}
