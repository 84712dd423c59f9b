// Materials. A shader is specialised by two masks: FEATURES, of the bits below, and TEXTURES, with one bit a slot.

const uint materialsSlot = 2;  // Storage.

// In the order of TextureSlot. Those that a variant has take the samplers from 0 on.
const uint baseColorTexture = 0;
const uint metallicRoughnessTexture = 1;
const uint normalTexture = 2;
const uint occlusionTexture = 3;
const uint emissiveTexture = 4;
const uint specularTexture = 5;
const uint specularColorTexture = 6;
const uint clearcoatTexture = 7;
const uint clearcoatRoughnessTexture = 8;
const uint clearcoatNormalTexture = 9;
const uint sheenColorTexture = 10;
const uint sheenRoughnessTexture = 11;
const uint iridescenceTexture = 12;
const uint iridescenceThicknessTexture = 13;
const uint anisotropyTexture = 14;
const uint transmissionTexture = 15;
const uint thicknessTexture = 16;
const uint materialTextureCount = 17;

const uint featureUnlit = 1u << 0;
const uint featureMatte = 1u << 1;  // It has no specular lobe at all.
const uint featureSpecularGlossiness = 1u << 2;
const uint featureClearcoat = 1u << 3;
const uint featureSheen = 1u << 4;
const uint featureIridescence = 1u << 5;
const uint featureAnisotropy = 1u << 6;
const uint featureUvTransforms = 1u << 7;  // Or a UV set other than the first.
const uint featureVertexColors = 1u << 8;
const uint featureFlatNormals = 1u << 9;
const uint featureTangents = 1u << 10;
const uint featureDoubleSided = 1u << 11;
const uint featureSpecularFiltering = 1u << 12;
const uint featureTransmission = 1u << 13;
const uint featureRefraction = 1u << 14;  // What it transmits is shifted or blurred.
const uint featureGlass = 1u << 15;
const uint featureDispersion = 1u << 16;
const uint featureSkin = 1u << 17;
const uint featureHair = 1u << 18;
const uint featureEye = 1u << 19;
const uint featureWet = 1u << 20;
const uint featureRipples = 1u << 21;
const uint featureVertexOcclusion = 1u << 22;  // In the alpha of the vertex colours.

// From this radiance on, a surface around a light is taken for its bulb or shade, which lets it out.
const float lampGlow = 0.5f;

const uint alphaIgnored = 0;
const uint alphaMasks = 1;

struct TextureUse {
    vec2 u;  // Where the UV transform takes the axes.
    vec2 v;
    vec2 offset;
    uint uvSet;
    float layer;
};

struct Material {
    vec4 baseColor;
    vec3 emission;
    float alphaCutoff;
    float metallic;
    float roughness;  // Or glossiness.
    float normalScale;
    float occlusionStrength;
    vec3 reflectance;  // Of the dielectric at normal incidence, before `specular` scales it.
    float specular;
    vec3 sheenColor;
    float sheenRoughness;
    float clearcoat;
    float clearcoatRoughness;
    float clearcoatNormalScale;
    float anisotropy;
    float iridescence;
    float iridescenceIor;
    vec2 iridescenceThickness;
    vec2 anisotropyDirection;
    float responsive;      // How much of its history TAA should give up.
    uint glows;            // All of it does, brightly enough to be the body of a lamp, or a sky.
    vec3 scatterDistance;  // Burley's d, in metres. Zero unless it is skin.
    float fleshThickness;  // In the mesh's units, or 0 if unknown.
    vec2 irisCentre;
    float irisRadius;
    float irisDepth;
    float hairShift;
    float hairAlphaGain;
    float wetness;
    float ripples;
    vec3 absorption;  // Per metre of its volume.
    float volumeThickness;
    float transmission;
    float ior;
    float dispersion;
    uint alphaMode;  // As AlphaMode numbers them.
    TextureUse textures[materialTextureCount];
};
