// A Gaussian across the streak, and round ends.
#include "shaders/transparency/veil.glsl"

in vec2 place;
flat in float halfLength;
flat in vec4 color;

layout(location = 0) out vec4 result;

void main() {
    vec2 away = vec2(max(abs(place.x) - halfLength, 0.0), place.y);
    // A long streak tapers, as it would through a shutter that opens and closes.
    float taper = 1.0 - smoothstep(0.3, 1.0, abs(place.x) / (halfLength + 3.0)) * halfLength / (halfLength + 3.0);
    result = color * (exp(-0.5 * dot(away, away)) * taper * unveiledShare(ivec2(gl_FragCoord.xy), gl_FragCoord.z));
}
