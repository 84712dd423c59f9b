// The picture is cut into layers by radius: a sharp one at full resolution, and a near and a far one at each coarser
// level. A circle is then always a few texels wide, so every texel in it can be read.
#include "shaders/common/math.glsl"
#include "shaders/common/view.glsl"
#include "shaders/shared/dof.h"

layout(std140, binding = parametersSlot) uniform Parameters { DofLevelParameters parameters; };

ivec2 keptOnScreen(ivec2 pixel) { return clamp(pixel, ivec2(0), view.size - 1); }

// How much of a surface belongs beyond a border between levels. The hand-over is gradual, so that no seam shows.
float shareBeyond(float border, float radius) { return saturate((radius / border - 1.0) / (2.0 * dofHandOver) + 0.5); }

// The rim of a hole behind the foreground fades from what is sharp beside it over this radius, in pixels.
const float holeRimRadius = 2.0;

// A part of a layer. Everything is multiplied by the coverage, so fields can be added and filtered.
struct Field {
    vec4 light;
    vec4 mask;  // The coverage first. What follows depends on the field.
};

const Field noField = Field(vec4(0), vec4(0));

Field scaled(Field field, float factor) { return Field(field.light * factor, field.mask * factor); }
Field plus(Field a, Field b) { return Field(a.light + b.light, a.mask + b.mask); }
Field over(Field front, Field back) { return plus(front, scaled(back, 1.0 - front.mask.x)); }

Field fieldAt(sampler2DArray lights, sampler2DArray masks, vec2 place, int field) {
    vec3 uv = vec3(place / vec2(textureSize(lights, 0).xy), field);
    return Field(textureLod(lights, uv, 0.0), textureLod(masks, uv, 0.0));
}

// The mask of a blurred field holds the radius and its square, in units that keep both within a half float.
const float momentUnit = 16.0;
