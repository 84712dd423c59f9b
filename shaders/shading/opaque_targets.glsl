// What opaque shading writes. Define TARGET to declare a target and STORE to write one.
#include "shaders/shading/shade.glsl"
#include "shaders/shared/characters.h"

TARGET(resultSlot, color);
TARGET(lobeTargetSlot, lobe);
TARGET(glossWeightTargetSlot, glossWeight);
TARGET(ambientWeightTargetSlot, ambientWeight);
TARGET(skinLightTargetSlot, skinLight);
TARGET(skinAlbedoTargetSlot, skinAlbedo);

void storeOpaque(ivec2 pixel, Shaded shaded) {
    STORE(color, vec4(shaded.color.rgb, 1));
#ifdef DEFER_GLOSS
    STORE(lobe, shaded.deferred.lobe);
    STORE(glossWeight, shaded.deferred.glossWeight);
#endif
#ifdef DEFER_AMBIENT
    STORE(ambientWeight, vec4(shaded.deferred.ambientWeight, 1));
#endif
#ifdef SKIN_APART
#ifndef HAS_QUADS
    if (!has(featureSkin)) return;  // The mask starts empty, but a fragment shader must write all its targets.
#endif
    STORE(skinLight, vec4(storedColor(shaded.skin.light), shaded.skin.fleshiness));
    STORE(skinAlbedo, vec4(shaded.skin.albedo, 1));
#endif
}
