// Light from afar.

const uint reflectionCubeSlot = 21;
const uint irradianceCubeSlot = 22;
const uint albedoTableSlot = 23;
const uint environmentSourceSlot = 0;

// Level l of the reflection cube is blurred for the roughness (l / last level)^roughnessCurve.
const int reflectionLevels = 6;
const float roughnessCurve = 1.5f;

struct Environment {
    vec4 background;  // Premultiplied radiance, where the environment itself is not shown.
    vec4 everywhere;  // The radiance of an environment that is the same all round.
    vec2 turn;        // Cosine and sine of the rotation about +Y.
    float scale;      // Radiance over what the textures hold.
    float unlitRadiance;  // Of an unlit white surface.
};

struct Prefilter {
    float roughness;
    int samples;
    int firstLayer;  // Of the cube, in an array of them.
};
