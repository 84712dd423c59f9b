// Light on hair cards: Marschner's three paths through a fibre, in the real-time form of Karis 2016. R glances off it and
// is white, TT goes through and lights the fringe from behind, and TRT comes back out in the hair's colour. The scales
// of the fibre shift them along it. A wrapped diffuse term stands in for the light that many fibres pass among them.
#include "shaders/shading/any_side.glsl"
#include "shaders/shading/indirect_light.glsl"

const float lightsReach = 0.012;  // Metres into hair, over which a shadow sets in.

struct Strand {
    vec3 toRoot;
    float roughness;
    float shift;  // Radians.
    float gloss;
};

float strandHash(float strand) { return float(bitfieldReverse(uint(int(strand)) * 2654435769u) * 2246822519u >> 8) * exp2(-23.0) - 1.0; }

// From -1 to 1, across the strands. It fades out before it would alias.
float strandNoise(float across, float perPixel) {
    float noise = mix(strandHash(floor(across)), strandHash(floor(across) + 1.0), smoothstep(0.0, 1.0, fract(across)));
    return noise * saturate(1.5 - perPixel);
}

// Strands run along V. KHR_materials_anisotropy's rotation and map turn them: its direction lies across them.
Strand strandAt(Surface s, SurfacePoint point) {
    vec2 turn = materials[point.material].anisotropyDirection;
    vec2 across = turn;
    if (hasTexture(anisotropyTexture)) across = mat2(turn.x, turn.y, -turn.y, turn.x) * (texel(point, anisotropy).xy * 2.0 - 1.0);
    vec3 toRoot = textureAxes(point, tangentFrame(point, s.toEye)) * -across.yx;

    // No two locks lie quite alike, which breaks the highlight into streaks.
    vec2 locks = vec2(turn.x, -turn.y) * 96.0;
    float place = dot(point.at.uv[0], locks);
    float perPixel = (abs(dot(point.dx.uv[0], locks)) + abs(dot(point.dy.uv[0], locks))) * exp2(view.mipBias);
    float coarse = strandNoise(place, perPixel), fine = strandNoise(4.3 * place, 4.3 * perPixel);
    float roughness = clamp(materials[point.material].roughness * texel(point, metallicRoughness).g, 0.15, 1.0);
    return Strand(safeNormalize(toRoot - s.normal * dot(toRoot, s.normal) + 0.06 * (coarse + fine) * s.normal), roughness,
                  materials[point.material].hairShift, materials[point.material].specular * (1.0 + 0.5 * fine));
}

float alongFibre(float offset, float width) { return exp(-0.5 * square(offset / width)) / (sqrt(2.0 * pi) * width); }
float fibreFresnel(float cosine) { return schlick(vec3(0.0465), 1.0, cosine).x; }  // An index of 1.55.

// Radiance over illuminance, for light from direction l.
vec3 hairReflected(Surface s, Strand strand, vec3 l) {
    float sinLight = clamp(dot(strand.toRoot, l), -1.0, 1.0), sinEye = clamp(dot(strand.toRoot, s.toEye), -1.0, 1.0);
    float cosines = sqrt((1.0 - square(sinLight)) * (1.0 - square(sinEye)));
    float cosDifference = sqrt(max(0.5 + 0.5 * (cosines + sinLight * sinEye), 1e-4));  // Of half the angles' difference.
    float cosAround = clamp((dot(l, s.toEye) - sinLight * sinEye) / max(cosines, 1e-4), -1.0, 1.0);
    float cosHalfAround = sqrt(0.5 + 0.5 * cosAround);
    float offset = sinLight + sinEye, width = square(strand.roughness);
    vec3 color = clamp(s.baseColor.rgb, 1e-5, 1.0);

    float r = alongFibre(offset + 2.0 * strand.shift, width) * 0.25 * cosHalfAround * fibreFresnel(sqrt(saturate(0.5 + 0.5 * dot(l, s.toEye))));

    float overIndex = 1.0 / (1.19 / cosDifference + 0.36 * cosDifference);
    float height = min(cosHalfAround * (1.0 + overIndex * (0.6 - 0.8 * cosAround)), 1.0);
    vec3 tt = alongFibre(offset - strand.shift, 0.5 * width) * exp(-3.65 * cosAround - 3.98) *
              square(1.0 - fibreFresnel(cosDifference * sqrt(1.0 - square(height)))) *
              pow(color, vec3(0.5 * sqrt(1.0 - square(height * overIndex)) / cosDifference));

    float fresnel = fibreFresnel(0.5 * cosDifference);
    vec3 trt = alongFibre(offset - 4.0 * strand.shift, 2.0 * width) * exp(17.0 * cosAround - 16.78) *
               square(1.0 - fresnel) * fresnel * pow(color, vec3(0.8 / cosDifference));

    // A card that is solid stands for many fibres, which shade each other from light that is low or behind it.
    float nl = dot(s.normal, l);
    float sparseness = square(1.0 - 0.8 * saturate(s.baseColor.a));
    float open = mix(square(sparseness), 1.0, smoothstep(-0.1, 0.75, nl));
    const float wrap = 0.25;
    vec3 diffuse = s.diffuse * saturate(nl + wrap) / (square(1.0 + wrap) * pi);
    return diffuse + open * strand.gloss * (r + trt) + sparseness * tt;
}

// Fibres turn a side to the eye whichever way their card faces, so they do not flare at its edge as a surface would.
vec3 hairSurroundings(Surface s, Strand strand) {
    vec3 side = safeNormalize(s.normal + s.toEye);
    vec3 normal = safeNormalize(side - strand.toRoot * (dot(side, strand.toRoot) + strand.shift));
    return 0.025 * strand.gloss * s.diffuseOcclusion * roundReflection(s, normal, sqrt(strand.roughness));
}

// Where to look up a shadow: on the light's side, or a card would shadow itself, and some way towards it.
ShadowPoint towardsLight(ShadowPoint point, vec3 l) {
    point.normal = faceforward(point.normal, -l, point.normal);
    point.position += l * (lightsReach * point.dither);
#ifdef ONE_SHADOW_TAP
    // The fringe is faint and has many layers, so it takes the single tap of a distant point, at a random place.
    point.position += basisAround(point.normal) * vec3(point.turn * 2.0 * point.footprint, 0);
    point.footprint = 1e30;
#endif
    return point;
}

// All but the diffuse share of the surroundings.
vec3 lightHair(Surface s, SurfacePoint point, ivec2 pixel) {
    Strand strand = strandAt(s, point);
    Receiver receiver = receiverAt(s.position, s.normal, pixel, s.cluster);
    vec3 radiance = hairSurroundings(s, strand);
    for (uint i = s.cluster.lights; i < s.cluster.probes; ++i) {
        Light light = loadLight(listed(i));
        Incoming incoming;
        if (!arriveUnshadowed(light, receiver, incoming)) continue;
        ShadowPoint lit = towardsLight(receiver.at, incoming.direction);
        ShadowMap map;
        float unshadowed = findShadowMap(light, lit, map) ? mapShadow(map, lit) : 1.0;
        if (unshadowed > 0.0) radiance += hairReflected(s, strand, incoming.direction) * incoming.illuminance * unshadowed;
    }
    return radiance;
}
