// What opaque shading writes. Define TARGET to declare a target and STORE to write one.
#include "shaders/shading/shade.glsl"

TARGET(resultSlot, color);
TARGET(lobeTargetSlot, lobe);
TARGET(glossWeightTargetSlot, glossWeight);
TARGET(ambientWeightTargetSlot, ambientWeight);

void storeOpaque(ivec2 pixel, Shaded shaded) {
    STORE(color, vec4(shaded.color.rgb, 1));
#ifdef DEFER_GLOSS
    STORE(lobe, shaded.deferred.lobe);
    STORE(glossWeight, shaded.deferred.glossWeight);
#endif
#ifdef DEFER_AMBIENT
    STORE(ambientWeight, vec4(shaded.deferred.ambientWeight, 1));
#endif
}
