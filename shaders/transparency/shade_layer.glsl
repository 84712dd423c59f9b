// The light that one blended or transmissive surface adds, and what it lets through.
#include "shaders/shading/shade.glsl"
#include "shaders/transparency/layers.glsl"
#include "shaders/transparency/transmission.glsl"

Layer blendedLayer(SurfacePoint point, ivec2 pixel) {
    vec4 color = shade(point, pixel).color;
    return Layer(color.rgb * saturate(color.a), saturate(color.a), vec3(0));
}

// Moves the transmitted share out of the diffuse lobe, and returns it.
vec3 takeTransmission(inout Surface s, SurfacePoint point) {
    vec3 passed = s.diffuse * transmissionAt(point);
    s.diffuse -= passed;
    return passed * s.baseWeight;
}

Layer transmissiveLayer(SurfacePoint point, ivec2 pixel, out Bend bend) {
    Surface s = surfaceAt(point, pixel);
    vec3 tint = takeTransmission(s, point);
    DeferredLobes unused;
    vec3 radiance = s.emission + indirectLight(s, unused) + directLight(s, pixel);
    if (has(featureRefraction)) {
        tint *= crossVolume(s, point, bend);
        radiance += tint * lightFromBehind(s, pixel, bend.frost);
    }
    float coverage = coverageOf(point.material, s.baseColor.a);
    return Layer(storedColor(radiance) * coverage, coverage, tint);
}

// Detroit's glass: a thin pane that skips the light loop. Its alpha is a film on a clear pane, which reflects all over.
Layer glassLayer(SurfacePoint point, ivec2 pixel) {
    Surface s = surfaceAt(point, pixel);
    float film = coverageOf(point.material, s.baseColor.a);
    float clear = (1.0 - maxOf(s.singleScatter * s.scatterGain)) * s.baseWeight;
    vec3 tint = mix(vec3(clear), takeTransmission(s, point), film);
    s.diffuse *= film;
    DeferredLobes unused;
    return Layer(storedColor(s.emission * film + indirectLight(s, unused)), 1.0, tint);
}

// `bend` is set only by materials that refract.
Layer shadeLayer(SurfacePoint point, ivec2 pixel, out Bend bend) {
    Layer layer = has(featureGlass)          ? glassLayer(point, pixel)
                  : has(featureTransmission) ? transmissiveLayer(point, pixel, bend)
                                             : blendedLayer(point, pixel);
    // The picture behind holds the fog before the layer too, so the layer puts back the share of that which it stops.
    vec4 veil = fogBefore(point.at.position);
    layer.radiance = min(layer.radiance * veil.a + (1.0 - transmittanceOf(layer)) * veil.rgb, largestHalf);
    return layer;
}
