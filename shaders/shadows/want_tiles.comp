// Marks the tiles of the cascades that the filter can reach from each pixel, as a virtual shadow map marks its pages.
// A cascade is a square around what the camera sees, and most of it lies under roofs or between those surfaces.
// It holds only while nothing but the camera's opaque surfaces takes shadows.
#include "shaders/common/depth.glsl"
#include "shaders/shadows/shadow.glsl"
#include "shaders/shadows/wanted_tiles.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

// Returns whether the point is sure to take this cascade, whatever its dither, if it takes no finer one.
bool wantTiles(uint index, vec3 position, float footprint) {
    ShadowMap map = cascades[index];
    if (map.kind == unusedMap) return false;
    // Shading finds its point on the triangle and not from depth, and the two may be a pixel apart.
    float doubt = (footprint + 4.0 * shadowFilter.slack) * map.scale + 1.0;
    vec2 across = (vec4(position, 1) * map.mapFromWorld).xy * map.scale;
    float outwards = max(abs(across.x), abs(across.y)), inner = map.halfSide - shadowFilter.guard;
    if (outwards > map.halfSide + doubt) return false;

    vec4 reach = across.xyxy + map.halfSide + vec4(-1, -1, 1, 1) * (doubt + shadowFilter.guard);
    ivec4 tiles = ivec4(clamp(reach, 0.0, 2.0 * map.halfSide - 1.0)) / rasterTileSide;
    for (ivec2 tile = tiles.xy; tile.y <= tiles.w; tile = tile.x < tiles.z ? tile + ivec2(1, 0) : ivec2(tiles.x, tile.y + 1)) {
        if (wantedTiles[placeOfTile(index, tile)] == 0u) wantedTiles[placeOfTile(index, tile)] = 1u;
    }
    return outwards + doubt < inner * (1.0 - cascadeBlend);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    float stored = isOnScreen(pixel) ? texelFetch(depthTexture, pixel, 0).x : 0.0;
    if (stored == 0.0) return;
    Ray ray = worldRay(vec2(pixel) + 0.5);
    float depth = viewDepth(stored);
#ifdef SUN_SHADOWS
    for (uint sun = 0u; sun < uint(SUN_SHADOWS); ++sun) {
        for (uint cascade = 0u; cascade < cascadeCount; ++cascade) {
            if (wantTiles(sun * cascadeCount + cascade, ray.origin + ray.direction * depth, pixelSizeAt(depth))) break;
        }
    }
#endif
}
