// One texel, which must lie within the texture. The pass binds it with fetch(), and so without a filter: llvmpipe samples
// the nearest texel in half the time that texelFetch() takes it.
#ifdef SOFTWARE
vec4 fetch(sampler2D image, ivec2 place) { return textureLod(image, (vec2(place) + 0.5) * (1.0 / vec2(textureSize(image, 0))), 0.0); }
vec4 fetch(sampler2DArray image, ivec3 place) {
    return textureLod(image, vec3((vec2(place.xy) + 0.5) * (1.0 / vec2(textureSize(image, 0).xy)), place.z), 0.0);
}
#else
vec4 fetch(sampler2D image, ivec2 place) { return texelFetch(image, place, 0); }
vec4 fetch(sampler2DArray image, ivec3 place) { return texelFetch(image, place, 0); }
#endif
