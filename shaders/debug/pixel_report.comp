// Takes one pixel's opaque surface through the light loop, with a thread for each light, and writes down each turn.
#include "shaders/geometry/visible_point.glsl"
#include "shaders/shading/direct_light.glsl"
#include "shaders/shared/debug.h"

layout(local_size_x = 64) in;
layout(std140, binding = parametersSlot) uniform Parameters { ivec2 pixel; };
layout(std430, binding = pixelReportSlot) writeonly buffer ReportBlock {
    PixelRecord record;
    LightRecord turns[];
};

const bool takesAllSides = has(featureSkin | featureHair);

PixelRecord recordOf(Surface s, SurfacePoint point) {
    float depth = viewDepthOf(s.position);
    Cluster cluster = s.cluster;
    return PixelRecord(s.position, depth, s.normal, has(featureMatte) ? 1.0 : s.roughness, s.baseColor.rgb,
                       has(featureMatte) ? 0.0 : s.metallic, fineCellAt(placeOf(pixel), depth),
                       has(featureUnlit) ? 0u : cluster.probes - cluster.lights,
                       instances[point.instance].nodeAndFlags >> instanceFlagBits, point.material,
                       cluster.lights - cluster.decals, cluster.end - cluster.probes, uvec3(0), uint(takesAllSides));
}

void main() {
    uint turn = gl_GlobalInvocationID.x;
    SurfacePoint point = visiblePoint(pixel);
    Surface s = surfaceAt(point, pixel);
    if (turn == 0u) record = recordOf(s, point);
    if (s.cluster.lights + turn >= s.cluster.probes) return;

    uint index = listed(s.cluster.lights + turn);
    Receiver receiver = receiverAt(s.position, s.triangleNormal, pixel, s.cluster);
    Incoming incoming;
    uint exit = arrive(loadLight(index), receiver, takesAllSides ? mat2x3(0) : facingOf(s), !takesAllSides, incoming);
    vec3 illuminance = exit == exitLit ? incoming.illuminance : vec3(0);
    vec3 radiance = exit == exitLit && !takesAllSides ? reflected(s, incoming.direction) * illuminance : vec3(0);
    turns[turn] = LightRecord(illuminance, index - grid.firstLight, radiance, exit);
}
