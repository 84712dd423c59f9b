// The reach of each light and box in view space, worked out once for all the clusters that will test it.
#include "shaders/lights/cluster_grid.glsl"
#include "shaders/lights/light_records.glsl"

layout(local_size_x = 64) in;
#include "shaders/common/dispatch.glsl"

layout(std140, binding = zoneSightSlot) uniform ZoneSightBlock { ZoneSight sight; };
layout(std430, binding = lightVolumesSlot) writeonly buffer VolumeBlock { LightVolume volumes[]; };
layout(std430, binding = demandSlot) buffer DemandBlock { uint demand; };
layout(std430, binding = reportSlot) buffer ReportBlock { uint greatestDemand; };

LightVolume sphereAt(vec3 world, float radius) {
    vec3 centre = (view.viewFromWorld * vec4(world, 1)).xyz;
    return LightVolume(centre, radius, centre, -1.0, vec3(0), radius);
}

const LightVolume nowhere = LightVolume(vec3(0, 0, 1e18), 0.0, vec3(0), -1.0, vec3(0), 0.0);  // Behind the camera.

LightVolume volumeOf(BoxRecord box) { return box.radius > 0.0 ? sphereAt(centreOf(box), box.radius) : nowhere; }

LightVolume volumeOf(Light light) {
    if ((light.zones & sight.visible) == 0u) return nowhere;
    if (light.inverseRangeSquared == projectorLight) return volumeOf(loadBox(light.beam));
    LightVolume volume = sphereAt(light.position, light.inverseRangeSquared > 0.0 ? inversesqrt(light.inverseRangeSquared) : 1e18);
    volume.axis = mat3(view.viewFromWorld) * light.axis;
    volume.coneCosine = light.coneScale > 0.0 ? -light.coneOffset / light.coneScale - 1e-6 : -1.0;

    if (volume.coneCosine > 0.0 && light.inverseRangeSquared > 0.0) {
        // The smallest sphere around a cone: through its apex and rim if it is narrow, or else around its rim.
        float cosine = volume.coneCosine;
        bool narrow = cosine > sqrt(0.5);
        volume.radius = volume.range * (narrow ? 0.5 / cosine : sqrt(1.0 - cosine * cosine));
        volume.centre += volume.axis * (narrow ? volume.radius : volume.range * cosine);
    }
    return volume;
}

void main() {
    uint index = linearThread();
    if (index == 0u) {
        greatestDemand = max(greatestDemand, demand);
        demand = grid.recordCount;  // The index buffer starts with the list of everything.
    }
    if (index >= grid.recordCount) return;
    bool isLight = index >= grid.firstLight && index < grid.firstProbe;
    volumes[index] = isLight ? volumeOf(loadLight(index)) : volumeOf(loadBox(index));
}
