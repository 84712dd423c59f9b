// Forward shading. The depth test is for equality with the pre-pass, so each pixel is shaded once.
#define TARGET(slot, name) layout(location = slot) out vec4 name
#define STORE(name, value) name = value
#include "shaders/geometry/rasterised_point.glsl"
#include "shaders/shading/opaque_targets.glsl"

layout(early_fragment_tests) in;

void main() {
    Shaded shaded = shade(rasterisedPoint(), ivec2(gl_FragCoord.xy));
#ifdef ALPHA_MASK
    // The holes of a poster have the depth of its wall. The margin keeps rounding from undoing the pre-pass's choice.
    if (shaded.color.a < materials[varyingMaterial].alphaCutoff - 1e-3) discard;
#endif
    storeOpaque(ivec2(gl_FragCoord.xy), shaded);
}
