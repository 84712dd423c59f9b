// The suns' shadows at each pixel, as the forward pass reads them.

const uint sunMaskSlot = 38;  // Sampler.
