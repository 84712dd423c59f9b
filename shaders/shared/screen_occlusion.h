// How ambient occlusion reaches shading.

const uint screenOcclusionSlot = 31;  // Sampler.
