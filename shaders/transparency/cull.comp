// The instances that touch a crowded pixel.
#include "shaders/geometry/cull.glsl"
#include "shaders/shared/transparency.h"

layout(std430, binding = crowdedInstancesSlot) readonly buffer CrowdedBlock { uint crowdedInstances[]; };

bool keeps(uint viewIndex, uint instance, InstanceBox box) { return crowdedInstances[instance] != 0u; }
