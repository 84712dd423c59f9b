// The light loop's steps, taken apart for skin and hair, which take light from behind and look up its shadow themselves.
#include "shaders/lights/receiver.glsl"

bool arriveUnshadowed(Light light, Receiver receiver, out Incoming incoming) {
    return arrive(light, receiver, mat2x3(0), false, incoming) == exitLit;
}

// The shadow map of a light that holds a point, if there is one.
bool findShadowMap(Light light, ShadowPoint point, out ShadowMap map) {
#ifdef SHADOWS
    if (light.shadow == none) return false;
    bool isSun = light.shadow < mostSuns * cascadeCount;
    map = shadowMaps[isSun ? light.shadow + cascadeAt(light.shadow, point) : localMapAt(light.shadow, point.position)];
    return map.kind != unusedMap;
#else
    return false;
#endif
}
